out vec2 vCorner;

// params.y is the face's size. Its edge texels are baked on the cube's very edge, so neighbours meet without a seam.
void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 4.0 - 1.0;
    vCorner = corner * params.y / (params.y - 1.0);
    gl_Position = vec4(corner, 0.0, 1.0);
}
