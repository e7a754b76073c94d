in float ds_vAcross;
flat in float ds_vHalfWidth;
in vec4 ds_vColour;
in vec3 ds_vWorld;

out vec4 ds_pixel;

#ifdef ds_USUAL_SHADE
vec4 shade(Fragment f) {
    return vec4(f.colour.rgb, 1.0) * f.colour.a;
}
#endif

void main() {
    float coverage = clamp((1.0 - abs(ds_vAcross)) * ds_vHalfWidth, 0.0, 1.0);
    ds_pixel = shade(Fragment(ds_vColour, vec3(0.0), vec3(ds_vAcross, 0.0, 0.0), ds_vWorld, vec3(0.0), 0.0)) * coverage;
}
