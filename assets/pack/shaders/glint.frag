// A far star. f.variant is the strength of its spikes, from 0 to 1.
vec4 shade(Fragment f) {
    vec2 p = abs(f.local.xy);
    float left = max(1.0 - length(p), 0.0);
    float core = max(1.0 - dot(p, p) * (1.0 + 24.0 * f.variant), 0.0);
    float spikes = f.variant * left * left * (max(1.0 - min(p.x, p.y) * 16.0, 0.0) + 0.3 * left);
    return vec4((f.colour.rgb * (core * core + spikes) + core * core * core * 0.4) * f.colour.a, 0.0);
}
