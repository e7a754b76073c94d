// Stone, mottled and cracked.
uniform samplerCube crust;

vec4 shade(Fragment f) {
    vec3 skin = texture(crust, f.local).rgb;
    float tone = (0.3 + 1.1 * skin.b) * (0.72 + 0.28 * min(skin.r * 6.0, 1.0)) * (0.86 + 0.3 * skin.g);
    f.colour.rgb *= tone;
    f.normal = normalize(f.normal + (skin - 0.4) * 0.3);
    return vec4(lit(f), 1.0) * f.colour.a;
}
