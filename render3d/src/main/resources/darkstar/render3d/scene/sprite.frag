in vec2 ds_vCorner;
flat in vec4 ds_vColour;
flat in float ds_vVariant;

out vec4 ds_pixel;

#ifdef ds_USUAL_SHADE
vec4 shade(Fragment f) {
    float light = max(1.0 - dot(f.local.xy, f.local.xy), 0.0);
    light *= light;
    float core = light * light;
    return vec4((f.colour.rgb * light + core * core * 0.6) * f.colour.a, 0.0);
}
#endif

void main() {
    ds_pixel = shade(Fragment(ds_vColour, vec3(0.0), vec3(ds_vCorner, 0.0), vec3(0.0), vec3(0.0), ds_vVariant));
}
