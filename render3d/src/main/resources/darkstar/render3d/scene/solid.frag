in vec3 vLocal;
in vec3 vWorld;
in vec3 vNormal;
flat in vec4 vColour;
flat in vec3 vGlow;

out vec4 pixel;

#ifdef USUAL_SHADE
vec4 shade(Fragment f) {
    return vec4(lit(f), 1.0) * f.colour.a;
}
#endif

void main() {
    pixel = shade(Fragment(vColour, vGlow, vLocal, vWorld, normalize(vNormal), 0.0));
}
