// A black hole's shadow, ringed by the bent light of its disc. f.variant is how far the sprite reaches, in its radii.
vec4 shade(Fragment f) {
    vec2 p = f.local.xy * f.variant;
    float radius = length(p) + 1e-4;
    float near = max(1.0 - radius / f.variant, 0.0);
    float width = max(0.05, fwidth(radius));
    float ring = max(1.0 - abs(radius - 1.35) / (1.5 * width), 0.0);
    float halo = max(1.0 - abs(radius - 1.75) / 0.5, 0.0) * (0.62 + 0.2 * p.x / radius + 0.12 * sin(radius * 22.0 - time * 3.0));
    float shadow = 1.0 - smoothstep(1.35 - width, 1.35, radius);
    vec3 light = f.colour.rgb * (ring + (1.3 * halo + 0.5 * near * near) * (1.0 - shadow)) + 0.7 * ring + 0.5 * halo * halo;
    return vec4(light, max(shadow, near * near)) * f.colour.a;
}
