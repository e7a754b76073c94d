// Bends what was drawn behind it. f.variant is how strongly, and below 0 it spreads light out. Red winds the picture up.
uniform sampler2D behind;

vec4 shade(Fragment f) {
    vec2 here = f.local.xy;
    float near = max(1.0 - length(here), 0.0);
    vec2 twist = normalize(vec2(1.0, 4.0 * f.colour.r * near * near));
    vec2 there = mat2(twist, -twist.y, twist.x) * here * (1.0 - f.variant * near * near / (dot(here, here) + 0.15));
    vec2 pixels = inverse(mat2(dFdx(here), dFdy(here))) * (there - here);
    return vec4(texture(behind, (gl_FragCoord.xy + pixels) / viewport).rgb, 1.0) * (min(near * 12.0, 1.0) * f.colour.a);
}
