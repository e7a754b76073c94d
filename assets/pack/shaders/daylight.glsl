// Comes before the shaders of planets. They have a day and a night side, which the fill of lit() would wash out.
// RICH is defined at every quality but low.
const vec3 NIGHT = vec3(0.15, 0.165, 0.25);

// A light's colour, paled so that a planet keeps its own.
vec3 paled(vec3 colour) {
    return mix(vec3(max(colour.r, max(colour.g, colour.b))), colour, 0.3) * 1.1;
}

// The light that falls on a point. slope is how far the ground there leans towards the light.
vec3 daylight(Fragment f, float slope) {
    vec3 light = vec3(0.0);
    for (int i = 0; i < ds_lightCount; i++) {
        float facing = dot(f.normal, normalize(ds_lightPosition[i] - f.world));
        float day = clamp(facing + 0.1 + slope * clamp(facing * 4.0 + 1.2, 0.0, 1.0), 0.0, 1.0);
        light += paled(ds_lightColour[i]) * day * (1.7 - 0.7 * day);
    }
    return light;
}

// The lights' reflection in something smooth.
vec3 gleam(Fragment f, float sharpness) {
    vec3 mirrored = reflect(normalize(f.world - eye), f.normal);
    vec3 light = vec3(0.0);
    for (int i = 0; i < ds_lightCount; i++) {
        light += paled(ds_lightColour[i]) * pow(max(dot(mirrored, normalize(ds_lightPosition[i] - f.world)), 0.0), sharpness);
    }
    return light;
}

// 1 in the middle of a globe, and 0 on its outline.
float squareness(Fragment f) {
    return clamp(dot(f.normal, normalize(eye - f.world)), 0.0, 1.0);
}

// The way to the star in the mesh's own space, which a planet is given in place of a glow.
vec3 toStar(Fragment f) {
    return f.glow * 2.0 - 1.0;
}

vec3 spun(vec3 p, float angle) {
    float s = sin(angle);
    float c = cos(angle);
    return vec3(p.x * c - p.z * s, p.y, p.x * s + p.z * c);
}
