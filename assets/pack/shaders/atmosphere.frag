// Air, on a sphere 1.12 times the size of its planet. It is thickest on the planet's outline, and lit a little way into the night.
vec4 shade(Fragment f) {
    float square = squareness(f);
    float outside = min(square / 0.45, 1.0);
    float inside = min((1.0 - square) / 0.55, 1.0);
    float air = outside * outside * outside * inside * inside;
    return vec4(f.colour.rgb * air * (0.2 + daylight(f, 0.35) * 0.7) * f.colour.a, 0.0);
}
