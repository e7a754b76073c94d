// A ball of fire that burns out into wisps. f.variant is its age, from 0 to 1.
uniform samplerCube crust;

vec4 shade(Fragment f) {
    float inside = max(1.0 - dot(f.local.xy, f.local.xy), 0.0);
    vec3 skin = texture(crust, vec3(f.local.xy, 0.7 + inside)).rgb;
    float heat = max(inside * (0.2 + 1.5 * skin.b + 0.25 * skin.r) - f.variant * (0.3 + 0.9 * inside), 0.0) * f.colour.a;
    return vec4(f.colour.rgb * heat * 2.0 + heat * heat * heat * 1.5, min(heat, 0.5));
}
