// A mouth: a ring round a whirlpool. f.variant is how far the sprite reaches, in the mouth's radii.
vec4 shade(Fragment f) {
    vec2 p = f.local.xy * f.variant;
    float radius = length(p);
    float near = clamp((f.variant - radius) / (f.variant - 1.0), 0.0, 1.0);
    float inside = clamp((1.0 - radius) * 30.0, 0.0, 1.0);
    float angle = atan(p.y, p.x + 1e-6);
    float arms = 0.5 + 0.5 * sin(3.0 * angle + 11.0 * sqrt(radius) + time * 2.2);
    float width = max(0.03, fwidth(radius));
    float ring = width * width / ((radius - 1.0) * (radius - 1.0) + width * width);
    float dashes = max(1.0 - abs(radius - 1.18) / width, 0.0) * smoothstep(-0.2, 0.3, sin(9.0 * angle - time * 1.5)) * max(1.3 - 14.0 * width, 0.0);
    float light = 1.3 * ring * near + 0.7 * dashes + mix(0.25 * near * near, radius * radius * (0.12 + 0.45 * arms * arms), inside);
    return vec4(f.colour.rgb * light + 0.6 * ring * ring, 0.45 * inside) * f.colour.a;
}
