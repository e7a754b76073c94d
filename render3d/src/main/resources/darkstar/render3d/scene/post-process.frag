// The three passes from a picture in HDR to one for the screen. params.xy is the size of one of the source's pixels.
uniform sampler2D source;
uniform sampler2D bloom;

in vec2 vPlace;

out vec4 pixel;

vec3 tap(float right, float up) {
    return texture(source, vPlace + params.xy * vec2(right, up)).rgb;
}

vec3 blurred() {
    return (tap(-1.0, -1.0) + tap(1.0, -1.0) + tap(-1.0, 1.0) + tap(1.0, 1.0)) / 4.0;
}

float peak(vec3 colour) {
    return max(colour.r, max(colour.g, colour.b));
}

void main() {
#if defined(DOWNSAMPLE)
    // params.z is the level below which nothing blooms. The cap keeps one hot pixel from flickering across the picture.
    vec3 colour = min(blurred(), 6.0);
    pixel = vec4(colour * smoothstep(params.z, params.z * 2.4 + 1e-4, peak(colour)), 1.0);
#elif defined(UPSAMPLE)
    pixel = vec4(blurred() * params.z, 1.0);
#else
    // Below the knee colours are left as they were chosen. Above it they roll off, and the excess bleeds towards white.
    const float KNEE = 0.75;
    vec3 colour = max(tap(0.0, 0.0) + texture(bloom, vPlace).rgb * params.z, 0.0);
    float top = max(peak(colour), 1e-4);
    float excess = max(top - KNEE, 0.0);
    float rolled = min(top, KNEE) + (1.0 - KNEE) * excess / (excess + 1.0 - KNEE);
    colour = mix(colour * rolled / top, vec3(rolled), excess * excess / (excess * excess + 3.0));
    vec2 fromMiddle = vPlace - 0.5;
    float dither = (fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5) / 255.0;
    pixel = vec4(colour * (1.0 - 0.45 * dot(fromMiddle, fromMiddle)) + dither, 1.0);
#endif
}
