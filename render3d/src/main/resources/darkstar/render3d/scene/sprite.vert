layout(location = 2) in vec4 ds_placeAndRadius;
layout(location = 3) in float ds_variant;
layout(location = 4) in vec4 ds_colour;

out vec2 ds_vCorner;
flat out vec4 ds_vColour;
flat out float ds_vVariant;

void main() {
    ds_vCorner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    ds_vColour = ds_colour;
    ds_vVariant = ds_variant;
    vec3 centre = (view * vec4(displace(ds_placeAndRadius.xyz), 1.0)).xyz;
    // A sprite faces the eye, not the screen, so that it matches a sphere of its radius anywhere in the picture.
    vec3 back = normalize(-centre);
    vec3 right = normalize(vec3(back.z, 0.0, -back.x) + vec3(1e-6, 0.0, 0.0));
    vec3 corner = centre + (right * ds_vCorner.x + cross(back, right) * ds_vCorner.y) * ds_placeAndRadius.w;
    gl_Position = projection * vec4(corner, 1.0);
}
