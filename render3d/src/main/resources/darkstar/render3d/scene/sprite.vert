layout(location = 2) in vec4 placeAndRadius;
layout(location = 3) in float variant;
layout(location = 4) in vec4 colour;

out vec2 vCorner;
flat out vec4 vColour;
flat out float vVariant;

void main() {
    vCorner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    vColour = colour;
    vVariant = variant;
    vec3 centre = (view * vec4(displace(placeAndRadius.xyz), 1.0)).xyz;
    // It faces the eye, not the screen, so that it matches a sphere of its radius anywhere in the picture.
    vec3 back = normalize(-centre);
    vec3 right = normalize(vec3(back.z, 0.0, -back.x) + vec3(1e-6, 0.0, 0.0));
    vec3 corner = centre + (right * vCorner.x + cross(back, right) * vCorner.y) * placeAndRadius.w;
    gl_Position = projection * vec4(corner, 1.0);
}
