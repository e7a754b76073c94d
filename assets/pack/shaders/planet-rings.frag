// A planet's rings, on a square that reaches 2.1 of its radii. The planet's shadow lies across them.
vec4 shade(Fragment f) {
    vec3 p = f.local * 2.1;
    float radius = length(p.xz);
    float dust = smoothstep(1.3, 1.42, radius) * (1.0 - smoothstep(1.98, 2.1, radius)) * smoothstep(0.015, 0.05, abs(radius - 1.78));
    float lanes = 0.7 + 0.2 * sin(radius * 23.0);
#ifdef RICH
    // Fine lanes are left out where they would be thinner than a pixel.
    lanes += (0.16 * sin(radius * 71.0) + 0.1 * sin(radius * 127.0)) * max(1.0 - 22.0 * fwidth(radius), 0.0);
#endif
    float along = dot(p, toStar(f));
    float sunlit = along > 0.0 ? 1.0 : 0.16 + 0.84 * smoothstep(0.85, 1.1, radius * radius - along * along);
    vec3 colour = mix(f.colour.rgb, vec3(0.95, 0.9, 0.85), 0.75 * lanes * lanes) * sunlit;
    return vec4(colour, 0.85) * (dust * lanes * 0.85 * f.colour.a);
}
