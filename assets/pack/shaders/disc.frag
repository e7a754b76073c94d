// What is left of the arena, circling what is left of the star.
uniform samplerCube crust;

vec4 shade(Fragment f) {
    float radius = length(f.local.xz);
    if (radius > 1.0) {
        discard;
    }
    float angle = atan(f.local.z, f.local.x) + time * 0.9 + radius * 7.0;
    float gas = texture(crust, vec3(cos(angle), radius * 9.0 - 5.0, sin(angle))).b + 0.14 * sin(radius * 70.0 + angle);
    float heat = smoothstep(0.2, 0.26, radius) * (1.0 - radius) * (1.0 - radius) * (0.3 + 2.6 * gas) * f.colour.a;
    return vec4(f.colour.rgb * heat * 1.5 + vec3(0.8, 0.65, 0.3) * heat * heat, min(heat, 0.3));
}
