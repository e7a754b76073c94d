// A ship's shield: a bubble of six-sided cells, which is bright at its rim and clear in the middle.
vec4 shade(Fragment f) {
    float square = dot(f.local.xy, f.local.xy);
    vec2 p = f.local.xy * 4.5 / (1.0 + sqrt(max(1.0 - square, 0.0))) + vec2(0.15 * time, 0.0);
    const vec2 cell = vec2(1.0, 1.732);
    vec2 a = abs(mod(p, cell) - 0.5 * cell);
    vec2 b = 0.5 * cell - a;
    float edge = min(max(a.x, dot(a, 0.5 * cell)), max(b.x, dot(b, 0.5 * cell)));
    float rim = square * square;
    float light = 0.55 * rim * rim * rim + (0.05 + 0.5 * rim) * smoothstep(0.43, 0.5, edge) + 0.1 * rim;
    return vec4(f.colour.rgb * light * clamp((1.0 - square) * 30.0, 0.0, 1.0) * f.colour.a, 0.0);
}
