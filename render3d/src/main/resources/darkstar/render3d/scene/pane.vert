layout(location = 1) in vec4 centre;
layout(location = 2) in vec4 right;
layout(location = 3) in vec4 up;

out vec2 vPlace;

void main() {
    vPlace = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = centre + (2.0 * vPlace.x - 1.0) * right + (2.0 * vPlace.y - 1.0) * up;
}
