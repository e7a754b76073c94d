out vec3 vDirection;

// A grid over the whole picture at the far plane, params.y cells to a side. Light is bent at its corners, round a lens of
// radius params.x at the world's origin.
void main() {
    int cells = int(params.y);
    int cell = gl_VertexID / 6;
    int corner = int[](0, 1, 2, 2, 1, 3)[gl_VertexID % 6];
    vec2 place = vec2(cell % cells + (corner & 1), cell / cells + (corner >> 1)) * 2.0 / params.y - 1.0;
    vec3 ray = transpose(mat3(view)) * vec3(place.x / projection[0][0], place.y / projection[1][1], -1.0);
    vec3 centre = normalize(-eye + 1e-6);
    vec3 aside = normalize(ray) - centre;
    float nearness = min(params.x / (length(eye) * length(aside) + 1e-6), 1.6);
    vDirection = ray - aside * (nearness * nearness * nearness * length(ray));
    gl_Position = vec4(place, 1.0, 1.0);
}
