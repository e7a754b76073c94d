// Works out a bullet's sprite from its row of the simulation's columns. BulletView puts the colours and the wave's
// constants before this, and defines one of SOLID, FADED and RINGS, which picks the bullets that a batch draws.

// The colour of the side that fired, and the share of a tick by which the picture trails.
uniform vec4 ownerAndLag;
// These two hold an IncomingWave. For an onlooker, the dimmest is below 0.
uniform vec4 shipAndTicks;
uniform vec4 axisAndDimmest;

const int LAST_TICKS = 15;
// Bullets fade out as they come this near the eye.
const float NEAREST = 11.0;
const float FAINTEST = 0.07;
// The offset of a bullet's animation for each unit of distance, in 256ths of a cycle.
const float STAGGER = 5.0;
// A bullet fades to the dimmest over this many ticks behind the wave.
const float FADE_TICKS = 40.0;

// How much a bullet should stand out for the defender: the next wave most, and what has passed least.
float urgency(vec3 place, vec3 move) {
    float dimmest = axisAndDimmest.w;
    float ahead = dot(place - shipAndTicks.xyz, axisAndDimmest.xyz);
    float closing = -sign(ahead) * dot(move, axisAndDimmest.xyz);
    if (closing < -1e-4 && abs(ahead) > PASSED_DISTANCE) {
        return ahead > 0.0 ? min(1.0, 2.0 * dimmest) : max(0.0, 0.3 + ahead / 40.0);
    }
    float ticks = abs(ahead) / max(SLOWEST, abs(closing));
    // Bullets that come from behind are dimmed, since they stand between the ship and the camera.
    float brightest = ahead < -PASSED_DISTANCE ? 0.55 : 1.0;
    return min(brightest, max(dimmest, 1.0 - (ticks - shipAndTicks.w - WAVE_DEPTH) / FADE_TICKS));
}

Sprite sprite() {
    vec3 now = vec3(floatColumn(0), floatColumn(1), floatColumn(2));
    vec3 move = vec3(floatColumn(3), floatColumn(4), floatColumn(5));
    float radius = floatColumn(6);
    int look = intColumn(7);
    int ticksLeft = intColumn(8);
    vec3 place = now - move * ownerAndLag.w;
    float opacity = ticksLeft < LAST_TICKS ? float(ticksLeft + 5) / float(LAST_TICKS + 5) : 1.0;
    opacity *= min(distance(place, eye) / NEAREST - 1.0, 1.0);
    if (axisAndDimmest.w >= 0.0) {
        opacity *= urgency(now, move);
    }
    // The low byte of a Look is its colour, the next its shape, and the next bit marks extra damage.
#ifdef RINGS
    bool shown = (look >> 16 & 1) == 1 && opacity > FAINTEST;
    return Sprite(place, shown ? radius * 1.3 + 0.1 : 0.0, vec4(RING_COLOUR, opacity), 0.09);
#else
#ifdef SOLID
    bool shown = opacity >= 1.0;
#else
    bool shown = opacity < 1.0 && opacity > FAINTEST;
#endif
    vec3 colour = (look & 255) == 0 ? ownerAndLag.rgb : COLOURS[look & 255];
    // The frame depends on position, so that a shimmer runs through a pattern as it moves.
    float frame = float(look >> 8 & 255) + float(int(STAGGER * (place.x + place.y + place.z)) & 255) / 256.0;
    return Sprite(place, shown ? radius * 1.05 : 0.0, vec4(colour, opacity), frame);
#endif
}
