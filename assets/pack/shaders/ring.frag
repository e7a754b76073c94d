// A ring of light. f.variant is its thickness, as a share of its radius; at 1 it is a dot. Below 0 it is a wave with a wake.
vec4 shade(Fragment f) {
    float radius = length(f.local.xy);
    if (f.variant < 0.0) {
        float wake = max(1.0 + (1.0 - radius) / f.variant, 0.0);
        wake *= wake * wake;
        return vec4(f.colour.rgb * (0.3 * wake + wake * wake * wake * wake) * clamp((1.0 - radius) * 90.0, 0.0, 1.0) * f.colour.a, 0.0);
    }
    float light = max(1.0 - abs(radius - 1.0 + f.variant) / f.variant, 0.0);
    return vec4(f.colour.rgb, 0.5) * (min(light * 1.5, 1.0) * f.colour.a);
}
