// A frame from the atlas. The whole part of f.variant is the row, and its fraction staggers the animation.
// params.x is the number of rows, and params.y that of frames.
uniform sampler2D atlas;

vec4 shade(Fragment f) {
    vec2 cell = vec2(floor(fract(time * 1.3 + f.variant) * params.y), floor(f.variant));
    vec4 ink = texture(atlas, (cell + f.local.xy * 0.5 + 0.5) / params.yx);
    #ifdef CUTOUT
    if (ink.a < 0.05) {
        discard;
    }
#endif
    return vec4(f.colour.rgb * ink.r + ink.g * 1.45, ink.a) * f.colour.a;
}
