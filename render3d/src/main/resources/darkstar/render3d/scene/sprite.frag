in vec2 vCorner;
flat in vec4 vColour;
flat in float vVariant;

out vec4 pixel;

#ifdef USUAL_SHADE
vec4 shade(Fragment f) {
    float light = max(1.0 - dot(f.local.xy, f.local.xy), 0.0);
    light *= light;
    float core = light * light;
    return vec4((f.colour.rgb * light + core * core * 0.6) * f.colour.a, 0.0);
}
#endif

void main() {
    pixel = shade(Fragment(vColour, vec3(0.0), vec3(vCorner, 0.0), vec3(0.0), vec3(0.0), vVariant));
}
