// Moves a far star to where the sky's lens shows it. params.x is the lens's radius.
vec3 displace(vec3 position) {
    vec3 centre = normalize(-eye + 1e-6);
    vec3 aside = normalize(position) - centre;
    float truly = length(aside) + 1e-5;
    float ring = params.x / length(eye);
    float seen = truly + ring;
    for (int i = 0; i < 4; i++) {
        float nearness = ring / seen;
        nearness *= nearness * nearness;
        seen -= (seen * (1.0 - nearness) - truly) / (1.0 + 2.0 * nearness);
    }
    return eye + normalize(centre + aside * (seen / truly)) * length(position);
}
