// A bright core in a dark rim, so that it reads against both the star and the sky.
vec4 shade(Fragment f) {
    float radius = length(f.local.xy);
    if (radius > 1.0) {
        discard;
    }
    vec3 colour = mix(vec3(1.0), f.colour.rgb, smoothstep(0.1, 0.55, radius));
    colour *= 1.0 - 0.85 * smoothstep(0.68, 0.84, radius);
    return vec4(colour, 1.0) * (f.colour.a * min((1.0 - radius) * 10.0, 1.0));
}
