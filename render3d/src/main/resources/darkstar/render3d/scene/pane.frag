uniform sampler2D picture;

in vec2 vPlace;

out vec4 pixel;

// params.x is the brightness. A lit edge sets it off from a dark ground, and fades over one pixel, which smooths it with no multisampling.
void main() {
    vec2 inside = min(vPlace, 1.0 - vPlace) / fwidth(vPlace);
    float edge = min(inside.x, inside.y);
    vec3 bevel = vec3(0.4, 0.35, 0.6) * max(1.0 - edge / 3.0, 0.0);
    pixel = vec4(texture(picture, vPlace).rgb * params.x + bevel, 1.0) * clamp(edge + 0.5, 0.0, 1.0);
}
