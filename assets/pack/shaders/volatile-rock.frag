// Black stone, split by cracks in which something of the colour f.glow burns.
uniform samplerCube crust;

vec4 shade(Fragment f) {
    vec3 skin = texture(crust, f.local).rgb;
    float crack = max(1.0 - skin.r / 0.3, 0.0);
    float heat = crack + 0.45 * max(1.0 - skin.g / 0.14, 0.0) + 0.12;
    vec3 fire = f.glow * heat * 1.15 + vec3(0.3, 0.55, 0.15) * crack * crack * f.glow.r;
    f.colour.rgb *= 0.4 + skin.b;
    f.glow = vec3(0.0);
    return vec4(lit(f) + fire, 1.0) * f.colour.a;
}
