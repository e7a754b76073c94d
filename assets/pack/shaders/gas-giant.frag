// Belts of cloud and a great storm on each side. The gas thins towards the outline, where what is behind shows through.
uniform samplerCube terrain;

vec4 shade(Fragment f) {
    vec3 p = f.local;
    vec2 fromStorm = vec2(p.z * 3.8, (p.y + 0.3 * sign(p.x)) * 7.5);
    float storm = max(1.0 - dot(fromStorm, fromStorm), 0.0);
#ifdef RICH
    vec3 swirl = texture(terrain, spun(p, 0.3 * sin(p.y * 9.0) * sin(time * 0.07) + 2.0 * storm * storm)).rgb;
    float latitude = p.y + (swirl.g - 0.5) * 0.13 + (texture(terrain, p.zyx * vec3(1.0, 2.5, 1.0)).r - 0.5) * 0.07;
    float fine = 0.13 * sin(latitude * 47.0) + 0.07 * sin(latitude * 103.0);
#else
    float latitude = p.y + (texture(terrain, p).g - 0.5) * 0.09;
    float fine = 0.0;
#endif
    float belt = clamp(0.5 + 0.36 * sin(latitude * 17.0) + 0.22 * sin(latitude * 7.3 + 1.0) + fine, 0.0, 1.0);
    vec3 deep = f.colour.rgb * f.colour.rgb * 0.7;
    vec3 colour = mix(mix(deep, f.colour.rgb * 0.85, min(2.0 * belt, 1.0)), vec3(0.92, 0.86, 0.8), max(1.6 * belt - 0.8, 0.0));
    colour = mix(colour, mix(vec3(0.9, 0.8, 0.72), deep * vec3(1.3, 0.8, 0.8), smoothstep(0.2, 0.55, storm)), min(storm * 5.0, 1.0));
    float thickness = smoothstep(0.0, 0.6, squareness(f));
    vec3 light = NIGHT * 1.35 + daylight(f, 0.0);
    vec3 haze = f.colour.rgb * (light + 0.35) * (thickness * (1.0 - thickness) * 1.3);
    return vec4(colour * light * thickness + haze, thickness) * f.colour.a;
}
