// Comes before every effect and the shaders of the 3D scene. ShaderProgram puts the version, params and ds_PLACED_LIGHTS before it.

layout(std140) uniform Frame {
    mat4 view;
    mat4 projection;
    vec3 eye;
    float time;
    vec3 lampColour;
    float nearPlane;
    vec3 fillColour;
    vec3 ambientColour;
    vec2 viewport;
    vec3 ds_lightPosition[4];
    vec3 ds_lightColour[4];
};

#if ds_PLACED_LIGHTS == 0
// The only light is at the origin. A constant position spares a software renderer a uniform's load for each pixel.
const int ds_lightCount = 1;
const vec3 ds_origin[4] = vec3[](vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0));
#define ds_lightPosition ds_origin
#else
const int ds_lightCount = ds_PLACED_LIGHTS;
#endif

// What a fragment effect is told. A layout leaves at zero what it has no use for.
struct Fragment {
    vec4 colour;
    vec3 glow;
    vec3 local;    // solid: the mesh's own space; sprite: xy from -1 to 1; segment: x from -1 to 1 across it
    vec3 world;
    vec3 normal;
    float variant;
};

float scatter(vec3 cell) {
    vec3 p = fract(cell * vec3(0.1373, 0.1597, 0.1129) + 0.31);
    p *= 19.0 + p.yzx * 7.0;
    return fract(p.x * p.y + p.y * p.z + p.z * p.x);
}

// Smooth value noise from 0 to 1, with features about one unit apart.
float noise(vec3 p) {
    vec3 cell = floor(p);
    vec3 f = p - cell;
    f = f * f * (3.0 - 2.0 * f);
    const vec2 step = vec2(0.0, 1.0);
    vec4 low = vec4(scatter(cell), scatter(cell + step.yxx), scatter(cell + step.xyx), scatter(cell + step.yyx));
    vec4 high = vec4(scatter(cell + step.xxy), scatter(cell + step.yxy), scatter(cell + step.xyy), scatter(cell + step.yyy));
    vec4 face = mix(low, high, f.z);
    vec2 edge = mix(face.xy, face.zw, f.y);
    return mix(edge.x, edge.y, f.x);
}

// A solid's colour under the scene's lights, with its own glow.
vec3 lit(Fragment f) {
    vec3 toFill = transpose(mat3(view)) * vec3(-0.45, 0.75, 0.48);
    float edge = 1.0 - max(dot(f.normal, normalize(eye - f.world)), 0.0);
    vec3 light = ambientColour;
    vec3 rim = vec3(0.0);
    for (int i = 0; i < ds_lightCount; i++) {
        float facing = dot(f.normal, normalize(ds_lightPosition[i] - f.world));
        light += ds_lightColour[i] * max(facing * 0.8 + 0.2, 0.0);
        // A rim on the light's side outlines a solid that is seen against the light.
        rim += ds_lightColour[i] * (edge * edge * edge * max(facing + 0.5, 0.0) * 0.45);
    }
    light += fillColour * max(dot(f.normal, toFill), 0.0);
    return f.colour.rgb * light + rim + f.glow;
}
