// The glow round the star, whose edge is at f.variant from the sprite's centre.
vec4 shade(Fragment f) {
    float radius = length(f.local.xy);
    vec2 way = f.local.xy / radius;
    float rays = sin(way.x * 9.0 + way.y * 4.0 + time * 0.5) * sin(way.y * 11.0 - way.x * 5.0 - time * 0.37);
    float left = clamp((1.0 - radius) / (1.0 - f.variant), 0.0, 1.0);
    float near = left * left * left;
    float glow = left * left * (0.34 + 0.12 * rays) + near * near * near * 0.7;
    return vec4(f.colour.rgb * glow * f.colour.a, 0.0);
}
