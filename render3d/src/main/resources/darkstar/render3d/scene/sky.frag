uniform samplerCube cubeMap;

in vec3 vDirection;

out vec4 pixel;

void main() {
    pixel = texture(cubeMap, vDirection);
}
