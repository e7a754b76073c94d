#ifndef ds_COLUMNS
layout(location = 2) in vec4 ds_placeAndRadius;
layout(location = 3) in float ds_variant;
layout(location = 4) in vec4 ds_colour;
#endif

out vec2 ds_vCorner;
flat out vec4 ds_vColour;
flat out float ds_vVariant;

void ds_emit(vec3 place, float radius, vec4 colour, float variant) {
    ds_vCorner = vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2.0 - 1.0;
    ds_vColour = colour;
    ds_vVariant = variant;
    vec3 centre = (view * vec4(place, 1.0)).xyz;
    // A sprite faces the eye, not the screen, so that it matches a sphere of its radius anywhere in the picture.
    vec3 back = normalize(-centre);
    vec3 right = normalize(vec3(back.z, 0.0, -back.x) + vec3(1e-6, 0.0, 0.0));
    vec3 corner = centre + (right * ds_vCorner.x + cross(back, right) * ds_vCorner.y) * radius;
    gl_Position = projection * vec4(corner, 1.0);
}

void main() {
#ifdef ds_COLUMNS
    Sprite ds_sprite = sprite();
    ds_emit(ds_sprite.place, ds_sprite.radius, ds_sprite.colour, ds_sprite.variant);
    if (!(ds_sprite.radius > 0.0)) {
        // A square with no area is dropped at once. One out of view would cost a software renderer its slow path.
        gl_Position = vec4(0.0, 0.0, 0.0, 1.0);
    }
#else
    ds_emit(displace(ds_placeAndRadius.xyz), ds_placeAndRadius.w, ds_colour, ds_variant);
#endif
}
