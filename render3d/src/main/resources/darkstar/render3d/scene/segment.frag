in float vAcross;
flat in float vHalfWidth;
in vec4 vColour;
in vec3 vWorld;

out vec4 pixel;

#ifdef USUAL_SHADE
vec4 shade(Fragment f) {
    return vec4(f.colour.rgb, 1.0) * f.colour.a;
}
#endif

void main() {
    float coverage = clamp((1.0 - abs(vAcross)) * vHalfWidth, 0.0, 1.0);
    pixel = shade(Fragment(vColour, vec3(0.0), vec3(vAcross, 0.0, 0.0), vWorld, vec3(0.0), 0.0)) * coverage;
}
