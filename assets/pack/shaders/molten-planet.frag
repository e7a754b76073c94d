// Dark plates on a sea of lava, which shines by night too.
uniform samplerCube terrain;

vec4 shade(Fragment f) {
    vec3 ground = texture(terrain, f.local).rgb;
    float rivers = max(1.0 - abs(ground.g - 0.5) * 22.0, 0.0) * (1.0 - smoothstep(0.45, 0.75, ground.r));
    float heat = max(1.0 - smoothstep(0.2, 0.42, ground.r), rivers * 0.7);
    float slope = 0.0;
#ifdef RICH
    heat *= 0.55 + 0.8 * texture(terrain, spun(f.local.yzx, time * 0.04)).g;
    slope = dot(ground - texture(terrain, f.local + toStar(f) * 0.018).rgb, vec3(4.0, 0.0, 2.5));
#endif
    vec3 plates = vec3(0.3, 0.24, 0.23) * (0.3 + ground.b) * (NIGHT + daylight(f, slope));
    vec3 lava = f.colour.rgb * (heat * 0.85 + 0.2 * (1.0 - smoothstep(0.35, 0.6, ground.r))) + vec3(0.1, 0.32, 0.04) * heat * heat * heat;
    return vec4(plates * (1.0 - min(heat, 1.0)) + lava, 1.0) * f.colour.a;
}
