in vec3 ds_vLocal;
in vec3 ds_vWorld;
in vec3 ds_vNormal;
flat in vec4 ds_vColour;
flat in vec3 ds_vGlow;

out vec4 ds_pixel;

#ifdef ds_USUAL_SHADE
vec4 shade(Fragment f) {
    return vec4(lit(f), 1.0) * f.colour.a;
}
#endif

#ifdef ds_SURFACE
// A part of a textured model. SurfaceMaps defines a name for each feature that the part has.
in vec2 ds_vUv;
uniform sampler2D ds_colourMap;
uniform sampler2D ds_glowMap;
uniform sampler2D ds_mask;
uniform vec4 ds_glowAndCutoff;
#endif
#ifdef ds_VERTEX_COLOURS
in vec4 ds_vVertexColour;
#endif

void main() {
    Fragment ds_f = Fragment(ds_vColour, ds_vGlow, ds_vLocal, ds_vWorld, normalize(ds_vNormal), 0.0);
    vec4 ds_paint = vec4(1.0);
#ifdef ds_COLOUR_MAP
    ds_paint = texture(ds_colourMap, ds_vUv);
#endif
#ifdef ds_MASK_CHANNEL
    ds_paint.a = texture(ds_mask, ds_vUv).ds_MASK_CHANNEL;
#endif
#ifdef ds_VERTEX_COLOURS
    ds_paint *= ds_vVertexColour;
#endif
#ifdef GREY_PAINT
    ds_paint.rgb = vec3(max(ds_paint.r, max(ds_paint.g, ds_paint.b)));
#endif
#ifdef ds_GLOW_MAP
    ds_f.glow += ds_glowAndCutoff.rgb * texture(ds_glowMap, ds_vUv).rgb;
#endif
#ifdef ds_TWO_SIDED
    ds_f.normal *= gl_FrontFacing ? 1.0 : -1.0;
#endif
    ds_f.colour.rgb *= ds_paint.rgb;
    ds_pixel = shade(ds_f);
#ifdef ds_CUT_OUT
    // This comes last, since the effect's derivatives are undefined after a neighbour is discarded.
    if (ds_paint.a < ds_glowAndCutoff.a) {
        discard;
    }
#endif
}
