// Plated metal. params.x is how wrecked the ship is, from 0 to 1: it chars in patches, which then burn through.
// PAINTED is defined for a model with its own textures, which gets no plates.
float plating(vec3 local) {
#ifdef PAINTED
    return 1.0;
#else
    vec2 plan = vec2(abs(local.x), local.z - 0.35 * abs(local.x)) * vec2(7.0, 5.0) + 0.5;
    plan.y += 0.5 * mod(floor(plan.x), 2.0);
    vec2 toSeam = (0.5 - abs(fract(plan) - 0.5)) / (0.035 + fwidth(local.xz) * 7.0);
    float seam = 1.0 - min(min(toSeam.x, toSeam.y), 1.0);
    return (0.8 + 0.2 * scatter(vec3(floor(plan), 3.0))) * (1.0 - 0.5 * seam);
#endif
}

vec4 shade(Fragment f) {
    float burn = noise(f.local * 6.0) * 0.75 + noise(f.local * 21.0) * 0.25 + 0.42 * params.x - 0.92;
    float soot = params.x > 0.0 ? smoothstep(-0.14, 0.02, burn) : 0.0;

    f.colour.rgb *= plating(f.local) * (1.0 - 0.68 * soot);
    f.glow *= 1.0 - 0.6 * soot;
    vec3 toEye = normalize(eye - f.world);
    vec3 gleam = vec3(0.0);
    for (int i = 0; i < ds_lightCount; i++) {
        vec3 halfway = normalize(toEye + normalize(ds_lightPosition[i] - f.world));
        gleam += ds_lightColour[i] * (pow(max(dot(f.normal, halfway), 0.0), 24.0) * (1.0 - soot));
    }
    vec3 embers = vec3(1.6, 0.5, 0.1) * smoothstep(0.12, 0.26, burn) * soot * (0.8 + 0.2 * sin(time * 4.0 + burn * 30.0));
    return vec4(lit(f) + gleam * 0.6 + embers, 1.0) * f.colour.a;
}
