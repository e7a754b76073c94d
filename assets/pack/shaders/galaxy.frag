// A far spiral galaxy. f.variant, from 0 to 1, decides how it is turned and tilted.
vec4 shade(Fragment f) {
    float turn = f.variant * 40.0;
    vec2 p = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * f.local.xy * vec2(1.0, 1.4 + 1.8 * f.variant);
    float radius = length(p) + 1e-4;
    float left = max(1.0 - radius, 0.0);
    float arms = 0.5 + 0.5 * sin(2.0 * atan(p.y, p.x + 1e-6) - 5.5 * log(radius + 0.05));
    float gas = left * left * (0.2 + arms * arms * (0.3 + 1.4 * noise(vec3(p * 16.0, turn))));
    return vec4((f.colour.rgb * gas + vec3(1.0, 0.85, 0.65) * exp(-13.0 * radius)) * f.colour.a, 0.0);
}
