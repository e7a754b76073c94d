// A flat wave, whose front is at the edge of the square that it is drawn on.
uniform samplerCube crust;

vec4 shade(Fragment f) {
    float radius = length(f.local.xz);
    if (radius > 1.0 || radius < 0.6) {
        discard;
    }
    float streak = texture(crust, vec3(f.local.x, radius * 0.3, f.local.z)).b;
    float wake = (radius - 0.6) / 0.4;
    wake *= wake * wake;
    float front = wake * wake * wake;
    float light = min((1.0 - radius) * 120.0, 1.0) * f.colour.a;
    return vec4((f.colour.rgb * (wake * streak * 1.3 + front) + front * front * 0.9) * light, 0.0);
}
