// A black crust with violet fissures. params.x is its sickness and params.y its flash, both from 0 to 1.
vec4 shade(Fragment f) {
    float plates = noise(f.local * 3.1 + vec3(time * 0.035, 7.0, -time * 0.02));
    float grain = noise(f.local.zxy * 9.0 + plates * 3.0 + time * 0.12);
    float fault = abs(plates + 0.3 * grain - 0.65);
    float width = 0.03 + 0.04 * params.x;
    float fissure = max(1.0 - fault / width, 0.0);
    float embers = max(1.0 - fault / (6.0 * width), 0.0);
    float edge = 1.0 - max(dot(f.normal, normalize(eye - f.world)), 0.0);

    vec3 colour = vec3(0.02, 0.008, 0.045) * (0.5 + grain);
    colour += f.colour.rgb * (embers * embers * embers * (0.12 + 0.5 * grain) + fissure * 0.7 + edge * edge * edge * 0.9);
    colour += vec3(0.7, 0.6, 0.6) * fissure * fissure * grain;
    return vec4(colour + params.y * (f.colour.rgb + 0.3), 1.0);
}
