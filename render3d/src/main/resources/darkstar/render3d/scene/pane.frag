uniform sampler2D picture;

in vec2 vPlace;

out vec4 pixel;

// params.x is the brightness. The edge fades over one pixel, which smooths it with no multisampling.
void main() {
    vec2 inside = min(vPlace, 1.0 - vPlace) / fwidth(vPlace);
    pixel = vec4(texture(picture, vPlace).rgb * params.x, 1.0) * clamp(min(inside.x, inside.y) + 0.5, 0.0, 1.0);
}
