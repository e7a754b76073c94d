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

void main() {
    ds_pixel = shade(Fragment(ds_vColour, ds_vGlow, ds_vLocal, ds_vWorld, normalize(ds_vNormal), 0.0));
}
