layout(location = 0) in vec3 ds_position;
layout(location = 1) in vec3 ds_normal;
layout(location = 2) in vec3 ds_place;
layout(location = 3) in vec4 ds_rotation;
layout(location = 4) in vec3 ds_scale;
layout(location = 5) in vec4 ds_colour;
layout(location = 6) in vec4 ds_glow;

out vec3 ds_vLocal;
out vec3 ds_vWorld;
out vec3 ds_vNormal;
flat out vec4 ds_vColour;
flat out vec3 ds_vGlow;

#ifdef ds_SURFACE
layout(location = 7) in vec2 ds_uv;
out vec2 ds_vUv;
#endif
#ifdef ds_VERTEX_COLOURS
layout(location = 8) in vec4 ds_vertexColour;
out vec4 ds_vVertexColour;
#endif

vec3 ds_turned(vec3 v) {
    return v + 2.0 * cross(ds_rotation.xyz, cross(ds_rotation.xyz, v) + ds_rotation.w * v);
}

void main() {
    ds_vLocal = displace(ds_position);
    ds_vWorld = ds_place + ds_turned(ds_vLocal * ds_scale);
    ds_vNormal = ds_turned(ds_normal / ds_scale);
    ds_vColour = ds_colour;
    ds_vGlow = ds_glow.rgb;
#ifdef ds_SURFACE
    // A texture's rows are stored from its top.
    ds_vUv = vec2(ds_uv.x, 1.0 - ds_uv.y);
#endif
#ifdef ds_VERTEX_COLOURS
    ds_vVertexColour = ds_vertexColour;
#endif
    gl_Position = projection * (view * vec4(ds_vWorld, 1.0));
}
