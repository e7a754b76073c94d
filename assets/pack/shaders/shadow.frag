// Gives out no light, and hides what is behind it.
vec4 shade(Fragment f) {
    return vec4(0.0, 0.0, 0.0, 1.0);
}
