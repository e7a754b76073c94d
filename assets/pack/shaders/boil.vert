// The star's surface heaves. params.x is its sickness and params.w how dead it is, both from 0 to 1.
vec3 displace(vec3 position) {
    float swell = noise(position * 3.5 + vec3(0.0, time * 0.45, 0.0)) + 0.5 * noise(position * 8.0 - time * 0.6);
    return position * (1.0 + (swell - 0.75) * (0.045 + 0.06 * params.x) * (1.0 - params.w));
}
