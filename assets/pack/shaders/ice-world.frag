// Cut ice. Light scatters inside it, so that even its night side is bright.
uniform samplerCube terrain;

vec4 shade(Fragment f) {
    vec3 ground = texture(terrain, f.local).rgb;
    // Each facet has one normal, and so one shade, which shifts as the world turns.
    float facet = 0.5 + 0.5 * sin(dot(f.normal, vec3(23.0, 37.0, 17.0)));
    float edge = 1.0 - squareness(f);
    vec3 colour = mix(f.colour.rgb * 0.8, vec3(0.88, 0.95, 1.0), 0.25 + 0.5 * facet + 0.25 * smoothstep(0.45, 0.75, ground.r));
    vec3 inner = f.colour.rgb * f.colour.rgb * (0.1 + 0.16 * facet + 0.5 * edge * edge);
#ifdef RICH
    // Cracks lie under the surface, so they shift with the view.
    vec3 below = texture(terrain, f.local + refract(normalize(f.world - eye), f.normal, 0.75) * 0.25).rgb;
    inner += mix(f.colour.rgb, vec3(1.0), 0.5) * 0.15 * max(1.0 - abs(below.r - 0.5) * 30.0, 0.0);
    inner += gleam(f, 40.0) * 0.9;
#endif
    return vec4(colour * (NIGHT * 1.3 + daylight(f, 0.0) * 0.68) + inner, 1.0) * f.colour.a;
}
