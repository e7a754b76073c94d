layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 place;
layout(location = 3) in vec4 rotation;
layout(location = 4) in vec3 scale;
layout(location = 5) in vec4 colour;
layout(location = 6) in vec4 glow;

out vec3 vLocal;
out vec3 vWorld;
out vec3 vNormal;
flat out vec4 vColour;
flat out vec3 vGlow;

vec3 turned(vec3 v) {
    return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v);
}

void main() {
    vLocal = displace(position);
    vWorld = place + turned(vLocal * scale);
    vNormal = turned(normal / scale);
    vColour = colour;
    vGlow = glow.rgb;
    gl_Position = projection * (view * vec4(vWorld, 1.0));
}
