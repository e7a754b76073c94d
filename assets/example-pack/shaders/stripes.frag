// Bands of the pilot's colour run down the hull. lit(f) is the usual lighting.
vec4 shade(Fragment f) {
    float band = smoothstep(0.6, 0.9, sin(f.local.z * 14.0 - time * 4.0));
    return vec4(lit(f) + band * (f.glow * 2.5 + 0.12), 1.0);
}
