// Seas of the planet's colour, with land, ice at the poles and cloud.
uniform samplerCube terrain;

vec4 shade(Fragment f) {
    vec3 ground = texture(terrain, f.local).rgb;
    float land = smoothstep(0.56, 0.575, ground.r);
    vec3 sea = mix(f.colour.rgb * vec3(0.2, 0.34, 0.66), f.colour.rgb * 0.8, smoothstep(0.42, 0.6, ground.r));
    vec3 soil = mix(vec3(0.2, 0.46, 0.17), vec3(0.68, 0.56, 0.34), smoothstep(0.6, 0.8, ground.r));
    vec3 colour = mix(mix(sea, soil, land), vec3(0.9), smoothstep(0.98, 1.02, abs(f.local.y) + 0.2 * ground.r));
    float slope = 0.0;
    vec3 extra = vec3(0.0);
#ifdef RICH
    vec3 aloft = spun(f.local, time * 0.025);
    float cloud = smoothstep(0.52, 0.8, texture(terrain, aloft).g);
    colour *= 1.0 - 0.55 * smoothstep(0.52, 0.8, texture(terrain, aloft + toStar(f) * 0.035).g);
    slope = land * 3.0 * (ground.r - texture(terrain, f.local + toStar(f) * 0.018).r);
    float night = 1.0 - smoothstep(-0.25, 0.0, dot(f.local, toStar(f)));
    float towns = smoothstep(0.62, 0.9, noise(f.local * 60.0)) * (1.0 - smoothstep(0.58, 0.7, ground.r)) * land;
    extra = (gleam(f, 22.0) * 0.6 * (1.0 - land) + vec3(1.3, 0.85, 0.35) * towns * night) * (1.0 - cloud);
#else
    float cloud = smoothstep(0.54, 0.82, ground.g);
#endif
    return vec4(mix(colour, vec3(0.9), cloud * 0.9) * (NIGHT * 1.25 + daylight(f, slope)) + extra, 1.0) * f.colour.a;
}
