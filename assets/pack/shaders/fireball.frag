// A ball of fire that burns out into wisps. f.variant is its age, from 0 to 1.
uniform samplerCube crust;

vec4 shade(Fragment f) {
    float inside = max(1.0 - dot(f.local.xy, f.local.xy), 0.0);
    vec3 skin = texture(crust, vec3(f.local.xy, 0.5 + inside)).rgb;
    float billow = skin.b * skin.b * 2.2 + 0.3 * skin.r + 0.25 * skin.g;
    float smoke = clamp(inside * billow * 2.5 - 0.35 - 2.2 * f.variant * f.variant, 0.0, 1.0) * (1.0 - f.variant);
    float heat = max(inside * billow - 0.12 - f.variant * (0.25 + 1.1 * inside), 0.0) * (1.0 - f.variant * f.variant);
    vec3 fire = f.colour.rgb * f.colour.rgb * heat * 2.0 + (f.colour.rgb + 0.25) * heat * heat * 1.4;
    return vec4(fire + vec3(0.07, 0.04, 0.05) * smoke, 0.75 * smoke) * f.colour.a;
}
