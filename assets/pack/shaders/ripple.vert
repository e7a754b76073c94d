// A pulse's wave runs out through the grid. params.x is how far it has gone, and params.y its height.
vec3 displace(vec3 position) {
    float behind = (params.x - length(position.xz)) / 22.0;
    return position + vec3(0.0, params.y * sin(behind * 2.5) * exp(-behind * behind * 0.5), 0.0);
}
