// Like a bullet, a bright core in a dark rim. Light runs along it.
vec4 shade(Fragment f) {
    float extent = abs(f.local.x);
    float core = 0.45 + 0.08 * sin(dot(f.world, vec3(0.9)) - time * 14.0);
    vec3 colour = mix(vec3(1.0), f.colour.rgb, smoothstep(0.05, core, extent));
    return vec4(colour * (1.0 - 0.85 * smoothstep(0.7, 0.88, extent)), 1.0) * f.colour.a;
}
