// A black crust over a boiling inside. params.x is its sickness, params.y its flash and params.z its strain, all from 0 to 1.
uniform samplerCube crust;

vec4 shade(Fragment f) {
    vec3 skin = texture(crust, f.local).rgb;
    // Heat wells up in slow waves, and runs along the rifts.
    vec3 waves = sin(f.local * 5.0 + f.local.yzx * 3.0 + skin.b * 9.0 + time * vec3(0.9, -0.7, 1.1));
    float heat = 0.62 + 0.13 * (waves.x + waves.y + waves.z) + 0.6 * params.z;
    float open = heat * (0.075 + 0.13 * params.x);
    float rift = max(1.0 - skin.r / open, 0.0);
    float near = max(1.0 - skin.r / (open * 6.0), 0.0);
    float crack = max(1.0 - skin.g / (0.07 + 0.08 * params.x), 0.0) * (near + 0.3 * params.x * skin.b);
    float edge = 1.0 - max(dot(f.normal, normalize(eye - f.world)), 0.0);
    edge *= edge * edge;

    vec3 colour = vec3(0.03, 0.018, 0.055) * (0.1 + skin.b + 0.5 * skin.g);
    colour += f.colour.rgb * (near * near * near * 0.38 + (rift * 1.5 + crack * 0.8) * heat + edge * (0.5 + edge));
    colour += mix(vec3(0.6, 0.55, 0.7), vec3(0.9, 0.7, 0.25), params.x) * rift * rift * rift * heat * 1.3;
    return vec4(colour * f.colour.a + params.y * (f.colour.rgb + 0.5), 1.0);
}
