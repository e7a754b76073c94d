// A black hole's disc, on a square that reaches 5.4 of its radii. f.glow holds the way to the eye in the square's own space.
uniform samplerCube crust;

vec4 shade(Fragment f) {
    vec3 toEye = normalize(f.glow * 2.0 - 1.0);
    float radius = length(f.local.xz) + 1e-4;
    float along = dot(f.local, toEye);
    float shown = along > 0.0 ? 1.0 : smoothstep(0.055, 0.065, radius * radius - along * along);
    float angle = atan(f.local.z, f.local.x + 1e-6) + time * 1.4 + radius * 5.0;
    float gas = texture(crust, vec3(cos(angle), radius * 9.0 - 5.5, sin(angle))).b + 0.12 * sin(radius * 55.0 + angle);
    // The side that comes towards the eye is brighter.
    float beaming = 1.0 + 0.4 * cross(f.local / radius, toEye).y;
    float heat = smoothstep(0.33, 0.39, radius) * max(1.0 - radius, 0.0) * (0.3 + 2.0 * gas) * beaming;
    return vec4(f.colour.rgb * heat * 1.3 + vec3(0.7, 0.6, 0.45) * heat * heat * heat, min(heat, 0.5)) * (shown * f.colour.a);
}
