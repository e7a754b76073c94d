layout(location = 2) in vec4 startAndWidth;
layout(location = 3) in vec3 end;
layout(location = 4) in vec4 startColour;
layout(location = 5) in vec4 endColour;

out float vAcross;
flat out float vHalfWidth;
out vec4 vColour;
out vec3 vWorld;

// Cuts an end at the near plane, since a point behind the eye has no place on screen.
vec4 inFront(vec4 point, vec4 other) {
    float limit = nearPlane * 1.01;
    return point.w < limit && other.w > limit ? mix(point, other, (limit - point.w) / (other.w - point.w)) : point;
}

void main() {
    bool atEnd = (gl_VertexID >> 1) == 1;
    vec3 from = displace(startAndWidth.xyz);
    vec3 to = displace(end);
    vec4 rawFrom = projection * (view * vec4(from, 1.0));
    vec4 rawTo = projection * (view * vec4(to, 1.0));
    vec4 a = inFront(rawFrom, rawTo);
    vec4 b = inFront(rawTo, rawFrom);
    vec2 along = normalize((b.xy / b.w - a.xy / a.w) * viewport + vec2(1e-6, 0.0));

    vAcross = float(gl_VertexID & 1) * 2.0 - 1.0;
    // A negative width is a radius in the world. Half a pixel more on each side is for the soft edge.
    float width = startAndWidth.w;
    float depth = width < 0.0 ? (atEnd ? b.w : a.w) : 1.0;
    vHalfWidth = (width < 0.0 ? -width * projection[1][1] / (2.0 * depth) : width / 1440.0) * viewport.y + 0.5;
    vColour = atEnd ? endColour : startColour;
    vWorld = atEnd ? to : from;
    // Dividing here makes all that varies across the line linear on screen, which its soft edge needs.
    vec3 onScreen = atEnd ? b.xyz / b.w : a.xyz / a.w;
    onScreen.xy += vec2(-along.y, along.x) * (vAcross * vHalfWidth * 2.0) / viewport;
    gl_Position = min(a.w, b.w) < nearPlane ? vec4(2.0, 2.0, 2.0, 1.0) : vec4(onScreen, 1.0) * depth;
}
