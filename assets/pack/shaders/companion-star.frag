// A bright star: boiling grains, dimmer towards its outline.
uniform samplerCube terrain;

vec4 shade(Fragment f) {
    float grain = texture(terrain, f.local).r;
#ifdef RICH
    grain = 0.45 * grain + 0.3 * noise(f.local * 15.0 + time * 0.5) + 0.25 * noise(f.local * 34.0 - time * 0.7);
#endif
    float heat = squareness(f) * (0.35 + 0.9 * grain);
    return vec4(f.colour.rgb * (1.0 - 0.3 * heat) + vec3(0.85, 0.7, 0.55) * heat * heat + 0.12, 1.0) * f.colour.a;
}
