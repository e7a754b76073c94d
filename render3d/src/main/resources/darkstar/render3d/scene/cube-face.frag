in vec2 vCorner;

out vec4 pixel;

// params.x is the face, in OpenGL's order, and params.z the seed.
void main() {
    float s = vCorner.x;
    float t = vCorner.y;
    vec3 faces[6] = vec3[](
        vec3(1.0, -t, -s), vec3(-1.0, -t, s), vec3(s, 1.0, t), vec3(s, -1.0, -t), vec3(s, -t, 1.0), vec3(-s, -t, -1.0));
    pixel = vec4(paint(normalize(faces[int(params.x)]), params.z), 1.0);
}
