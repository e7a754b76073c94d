in vec3 vLocal;
in vec3 vWorld;
in vec3 vNormal;
flat in vec4 vColour;
flat in vec3 vGlow;

out vec4 pixel;

#ifdef USUAL_SHADE
vec4 shade(Fragment f) {
    vec3 toLamp = normalize(-f.world);
    vec3 toEye = normalize(eye - f.world);
    vec3 toFill = transpose(mat3(view)) * vec3(-0.45, 0.75, 0.48);
    float lamp = dot(f.normal, toLamp);
    vec3 light = ambientColour + lampColour * max(lamp * 0.8 + 0.2, 0.0) + fillColour * max(dot(f.normal, toFill), 0.0);
    // A rim on the lamp's side outlines whatever is seen against it.
    float edge = 1.0 - max(dot(f.normal, toEye), 0.0);
    vec3 rim = lampColour * (edge * edge * edge * max(lamp + 0.5, 0.0) * 0.45);
    return vec4(f.colour.rgb * light + rim + f.glow, 1.0) * f.colour.a;
}
#endif

void main() {
    pixel = shade(Fragment(vColour, vGlow, vLocal, vWorld, normalize(vNormal), 0.0));
}
