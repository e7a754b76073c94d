// The glow round the star, whose edge is at f.variant from the sprite's centre. params.x is its sickness.
uniform samplerCube crust;

vec4 shade(Fragment f) {
    float radius = length(f.local.xy);
    float left = clamp((1.0 - radius) / (1.0 - f.variant), 0.0, 1.0);
    // The crust, read round a slowly wandering circle, makes streamers.
    vec3 skin = texture(crust, vec3(f.local.xy / radius, 0.5 * sin(time * 0.06 - radius * 0.25))).rgb;
    float streamer = skin.b * skin.b * skin.b * 3.6 + 0.16 * (1.0 - skin.g);
    float near = left * left * left;
    float rim = near * near * near;
    float glow = left * left * (0.1 + streamer * (0.62 + 0.4 * params.x)) + rim * 0.5;
    return vec4((f.colour.rgb * glow + rim * rim * rim * 0.4) * f.colour.a, 0.0);
}
