layout(location = 2) in vec4 ds_startAndWidth;
layout(location = 3) in vec3 ds_end;
layout(location = 4) in vec4 ds_startColour;
layout(location = 5) in vec4 ds_endColour;

out float ds_vAcross;
flat out float ds_vHalfWidth;
out vec4 ds_vColour;
out vec3 ds_vWorld;

// Cuts an end at the near plane, since a point behind the eye has no place on screen.
vec4 ds_inFront(vec4 point, vec4 other) {
    float limit = nearPlane * 1.01;
    return point.w < limit && other.w > limit ? mix(point, other, (limit - point.w) / (other.w - point.w)) : point;
}

void main() {
    bool atEnd = (gl_VertexID >> 1) == 1;
    vec3 from = displace(ds_startAndWidth.xyz);
    vec3 to = displace(ds_end);
    vec4 rawFrom = projection * (view * vec4(from, 1.0));
    vec4 rawTo = projection * (view * vec4(to, 1.0));
    vec4 a = ds_inFront(rawFrom, rawTo);
    vec4 b = ds_inFront(rawTo, rawFrom);
    vec2 along = normalize((b.xy / b.w - a.xy / a.w) * viewport + vec2(1e-6, 0.0));

    ds_vAcross = float(gl_VertexID & 1) * 2.0 - 1.0;
    // A negative width is a radius in the world. Half a pixel more on each side is for the soft edge.
    float width = ds_startAndWidth.w;
    float depth = width < 0.0 ? (atEnd ? b.w : a.w) : 1.0;
    ds_vHalfWidth = (width < 0.0 ? -width * projection[1][1] / (2.0 * depth) : width / 1440.0) * viewport.y + 0.5;
    ds_vColour = atEnd ? ds_endColour : ds_startColour;
    ds_vWorld = atEnd ? to : from;
    // Dividing here makes all that varies across the line linear on screen, which its soft edge needs.
    vec3 onScreen = atEnd ? b.xyz / b.w : a.xyz / a.w;
    onScreen.xy += vec2(-along.y, along.x) * (ds_vAcross * ds_vHalfWidth * 2.0) / viewport;
    gl_Position = min(a.w, b.w) < nearPlane ? vec4(2.0, 2.0, 2.0, 1.0) : vec4(onScreen, 1.0) * depth;
}
