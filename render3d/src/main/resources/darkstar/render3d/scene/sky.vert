out vec3 vDirection;

// One triangle over the whole picture, at the far plane.
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    vDirection = transpose(mat3(view)) * vec3(corner.x / projection[0][0], corner.y / projection[1][1], -1.0);
    gl_Position = vec4(corner, 1.0, 1.0);
}
