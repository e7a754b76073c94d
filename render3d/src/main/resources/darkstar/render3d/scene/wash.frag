in vec2 vFromCentre;
in vec4 vColour;
flat in vec2 vStraightPart;

out vec4 pixel;

void main() {
    float intoCorner = length(max(abs(vFromCentre) - vStraightPart, 0.0));
    pixel = vColour * clamp(max(params.z + 0.5, 1.0) - intoCorner, 0.0, 1.0);
}
