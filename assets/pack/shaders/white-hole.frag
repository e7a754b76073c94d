// A white ball, from which rays and ripples run outwards. f.variant is how far the sprite reaches, in its radii.
vec4 shade(Fragment f) {
    vec2 p = f.local.xy * f.variant;
    float radius = length(p);
    float near = max(1.0 - radius / f.variant, 0.0);
    float ripple = max(sin(radius * 4.5 - time * 4.0), 0.0);
    float angle = atan(p.y, p.x + 1e-6);
    float rays = 0.6 + 0.25 * sin(11.0 * angle + time * 0.7) + 0.2 * sin(17.0 * angle - time * 0.9);
    float glow = near * near * (0.3 * ripple * ripple + near * (0.25 + rays));
    float ball = 1.0 / (1.0 + 7.0 * max(radius - 0.9, 0.0));
    return vec4(f.colour.rgb * glow + ball * ball * near * 1.7, 0.0) * f.colour.a;
}
