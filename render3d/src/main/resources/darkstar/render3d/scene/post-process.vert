out vec2 vPlace;

// One triangle that covers the whole picture.
void main() {
    vPlace = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(vPlace * 2.0 - 1.0, 0.0, 1.0);
}
