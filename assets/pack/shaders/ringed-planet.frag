// Dunes and dry seas under a haze, with frost at the poles.
uniform samplerCube terrain;

vec4 shade(Fragment f) {
    vec3 ground = texture(terrain, f.local).rgb;
    vec3 colour = mix(f.colour.rgb * f.colour.rgb * 0.6, f.colour.rgb * 0.9, smoothstep(0.35, 0.55, ground.r));
    colour = mix(colour, vec3(0.88, 0.84, 0.78), 0.55 * smoothstep(0.45, 0.9, ground.g) + 0.5 * smoothstep(0.95, 1.05, abs(f.local.y) + 0.25 * ground.r));
    float slope = 0.0;
    float sunlit = 1.0;
#ifdef RICH
    vec3 way = toStar(f);
    slope = dot(ground - texture(terrain, f.local + way * 0.018).rgb, vec3(2.5, 0.0, 1.2));
    // The rings' shadow falls where the way to the star crosses their plane.
    float toPlane = -f.local.y / (way.y + 1e-4);
    float crossing = length((f.local + way * toPlane).xz);
    sunlit -= 0.6 * step(0.0, toPlane) * smoothstep(1.3, 1.45, crossing) * (1.0 - smoothstep(1.9, 2.1, crossing));
#endif
    return vec4(colour * (NIGHT + daylight(f, slope) * sunlit), 1.0) * f.colour.a;
}
