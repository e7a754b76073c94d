layout(location = 1) in vec4 box;
layout(location = 2) in vec4 leftColour;
layout(location = 3) in vec4 rightColour;

out vec2 vFromCentre;
out vec4 vColour;
flat out vec2 vStraightPart;

// params.xy is the picture's size and params.z the corners' radius.
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec4 colour = mix(leftColour, rightColour, corner.x);
    vColour = vec4(colour.rgb, 1.0) * colour.a;
    vFromCentre = (corner - 0.5) * box.zw;
    vStraightPart = box.zw / 2.0 - params.z;
    gl_Position = vec4(((box.xy + corner * box.zw) / params.xy - 0.5) * vec2(2.0, -2.0), 0.0, 1.0);
}
