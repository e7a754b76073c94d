// A ring of light. f.variant is its thickness, as a share of its radius; at 1 it is a dot.
vec4 shade(Fragment f) {
    float light = max(1.0 - abs(length(f.local.xy) - 1.0 + f.variant) / f.variant, 0.0);
    return vec4(f.colour.rgb, 0.5) * (min(light * 1.5, 1.0) * f.colour.a);
}
