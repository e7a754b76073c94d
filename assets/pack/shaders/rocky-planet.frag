// Bare ground: dark plains, pale highlands and craters.
uniform samplerCube terrain;

vec4 shade(Fragment f) {
    vec3 ground = texture(terrain, f.local).rgb;
    vec3 plains = f.colour.rgb * f.colour.rgb * 0.62;
    vec3 colour = mix(plains, mix(f.colour.rgb, vec3(0.9), 0.2 * ground.g), smoothstep(0.3, 0.62, ground.r));
    colour *= 0.4 + 1.05 * ground.b;
    float slope = 0.0;
#ifdef RICH
    vec3 ahead = texture(terrain, f.local + toStar(f) * 0.018).rgb;
    slope = dot(ground - ahead, vec3(2.2, 0.0, 3.2));
    colour *= 0.84 + 0.3 * texture(terrain, f.local.zxy).g;
#endif
    return vec4(colour * (NIGHT + daylight(f, slope)), 1.0) * f.colour.a;
}
