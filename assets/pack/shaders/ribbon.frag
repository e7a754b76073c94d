// A line of pure light, white-hot in the middle where it is strong.
vec4 shade(Fragment f) {
    float light = 1.0 - f.local.x * f.local.x;
    light *= light * f.colour.a;
    return vec4(f.colour.rgb * light * 1.2 + light * light * light * 0.7, 0.0);
}
