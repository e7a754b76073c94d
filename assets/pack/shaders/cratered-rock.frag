// Stone with craters in relief, and flecks of metal.
uniform samplerCube terrain;

vec4 shade(Fragment f) {
    vec3 ground = texture(terrain, f.local).rgb;
    // The slope across the picture tilts the normal, so that the relief shows under every light.
    vec3 across = normalize(dFdx(f.local) + 1e-7) * 0.025;
    vec3 up = normalize(dFdy(f.local) + 1e-7) * 0.025;
    const vec3 RELIEF = vec3(4.0, 1.2, 4.5);
    f.normal = normalize(f.normal
        + normalize(dFdx(f.world) + 1e-7) * dot(ground - texture(terrain, f.local + across).rgb, RELIEF)
        + normalize(dFdy(f.world) + 1e-7) * dot(ground - texture(terrain, f.local + up).rgb, RELIEF));
    f.colour.rgb *= (0.45 + 0.8 * ground.b) * (0.7 + 0.5 * ground.r);
    return vec4(lit(f) + gleam(f, 18.0) * 0.5 * smoothstep(0.55, 0.7, ground.g), 1.0) * f.colour.a;
}
