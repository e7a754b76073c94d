out vec4 pixel;

// params.x is a cell's size in pixels, and params.y the number of frames.
void main() {
    vec2 place = gl_FragCoord.xy / params.x;
    pixel = cell(fract(place) * 2.0 - 1.0, int(place.y), floor(place.x) / params.y);
}
