// The nebula. It is baked once, so its cost does not matter.
float clouds(vec3 p) {
    float sum = 0.0;
    float weight = 0.5;
    for (int octave = 0; octave < 5; octave++) {
        sum += weight * noise(p);
        p = p.yzx * 2.07 + 5.3;
        weight *= 0.52;
    }
    return sum;
}

vec3 sky(vec3 direction) {
    float warp = clouds(direction * 1.7 + 11.0);
    float band = exp(-4.0 * pow(abs(dot(direction, vec3(0.32, 0.9, 0.28)) + 0.5 * (warp - 0.5)), 2.0));
    float gas = smoothstep(0.36, 0.85, clouds(direction * 2.6 + warp * 1.8));
    float dust = smoothstep(0.45, 0.7, clouds(direction * 4.5 - warp * 2.0 + 30.0));
    vec3 tint = mix(vec3(0.05, 0.19, 0.34), vec3(0.33, 0.09, 0.34), smoothstep(0.35, 0.65, noise(direction * 1.4 + 3.0)));
    vec3 dark = vec3(0.012, 0.012, 0.034) + band * vec3(0.018, 0.016, 0.045);
    return dark + tint * gas * (0.2 + 0.8 * band) * (1.0 - 0.7 * dust);
}
