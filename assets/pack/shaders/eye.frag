// The star's eye. params.xy is where it looks, params.z how lately it was struck, and params.w how far it is open.
vec4 shade(Fragment f) {
    vec2 p = f.local.xy;
    float lid = params.w * (0.62 - 0.1 * params.z) * (1.0 - p.x * p.x * 1.25) - abs(p.y);
    float inside = smoothstep(0.0, 0.025, lid);

    vec2 q = p - 0.2 * params.xy;
    float radius = length(q);
    float fibres = noise(vec3(q / max(radius, 0.01) * 9.0, radius * 3.0 - time * 0.8));
    float iris = 1.0 - smoothstep(0.46, 0.5, radius);
    float pupil = smoothstep(1.0, 0.85, abs(q.x) / (0.1 - 0.05 * params.z) + q.y * q.y * 6.0);
    vec3 fire = mix(vec3(1.5, 0.85, 0.05), vec3(0.9, 0.07, 0.0), clamp(radius * 2.2 - 0.25 * params.z + 1.1 * (fibres - 0.5), 0.0, 1.0));
    vec3 ball = mix(vec3(0.16 + 0.3 * params.z, 0.0, 0.02) * (0.3 + fibres), fire * (1.0 + 0.3 * params.z), iris) * (1.0 - pupil);
    ball *= 0.35 + 0.65 * smoothstep(0.0, 0.16, lid);

    // A hot rim, within a dark socket that sets it off from the crust.
    float rim = max(1.0 - abs(lid) / 0.04, 0.0);
    float socket = smoothstep(-0.3, -0.03, lid) * smoothstep(1.0, 0.85, length(p));
    return vec4(ball * inside + vec3(1.6, 0.7, 0.2) * rim * socket, socket) * f.colour.a;
}
