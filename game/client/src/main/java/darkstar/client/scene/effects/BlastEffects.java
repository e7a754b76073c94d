package darkstar.client.scene.effects;

import darkstar.client.scene.display.ImpactFeedback;
import darkstar.client.scene.materials.BatchShapes;
import darkstar.core.content.ShellLook;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.Ease;
import darkstar.render3d.scene.Colours;

/** Draws each kind of blast that a weapon may name. */
final class BlastEffects {
    private static final int WHITE = 0xFFFFFFFF;
    private static final int FIRE = 0xFFFF7A2A;
    private static final int STONE = 0xFF8C8490;
    private static final int METAL = 0xFFB8BCC8;

    private final VisualEffects effects;
    private final ImpactFeedback impacts;

    BlastEffects(VisualEffects effects, ImpactFeedback impacts) {
        this.effects = effects;
        this.impacts = impacts;
    }

    /** {@code way} is the shell's unit heading, and {@code size} about the blast's radius. */
    void start(ShellLook.Blast style, Vec3 at, Vec3 way, float size, int colour) {
        int pale = Colours.mix(colour, WHITE, 0.5f);
        switch (style) {
            case NONE -> {}
            case FIREBALL -> {
                flash(at, 0.9f * size, colour, 1);
                effects.animate(1, (strokes, age) -> {
                    for (int tongue = 0; tongue < 9; tongue++) {
                        Vec3 outwards = BatchShapes.evenly(tongue, 9);
                        for (int puff = 1; puff <= 6; puff++) {
                            Vec3 place = at.plus(outwards.turned(7f * puff), 0.2f * puff * size * spread(age));
                            strokes.glow(
                                    place,
                                    size * (0.26f - 0.03f * puff) * (1 - 0.5f * age),
                                    Colours.fade(colour, 0.6f * (1 - age)));
                        }
                    }
                });
                effects.sparks(at, 40, 3 * size, pale);
            }
            case SHRAPNEL -> {
                flash(at, 0.7f * size, colour, 0.8f);
                glint(at, 1.8f * size, colour, 0.5f);
                effects.animate(0.9f, (strokes, age) -> {
                    for (int splinter = 0; splinter < 14; splinter++) {
                        Vec3 tip = way.plus(BatchShapes.round(way, 137f * splinter), 0.09f * splinter)
                                .times((2.6f - 0.13f * splinter) * size);
                        strokes.beam(
                                at.plus(tip, 0.6f * age),
                                at.plus(tip, spread(2 * age)),
                                0.9f * (1 - age),
                                fading(pale, age),
                                colour & 0xFFFFFF);
                    }
                });
                effects.spray(at, way.times(7 * size), 0.35f, 70, pale);
                effects.spray(at, way.times(-2 * size), 1, 30, colour);
                effects.shards(at, 18, 1.6f * size, 0.8f, METAL);
            }
            case PETALS -> petals(at, way, size, colour);
            case FIREWORK -> firework(at, size, colour);
            case STARBURST -> {
                flash(at, 0.55f * size, colour, 1.1f);
                glint(at, 1.3f * size, colour, 1.2f);
                rays(at, 46, 1.15f * size, 0.5f, colour);
                effects.animate(
                        1.3f,
                        (strokes, age) ->
                                strokes.hoop(at, Vec3.UP, 1.5f * size * spread(age), 7 * (1 - age), fading(pale, age)));
            }
            case RIPPLES ->
                effects.animate(1.1f, (strokes, age) -> {
                    for (int ring = 0; ring < 4; ring++) {
                        float own = Ease.LINEAR.at(1.5f * age - 0.16f * ring);
                        strokes.ring(at, size * spread(own), 0.04f, Colours.fade(ring == 0 ? pale : colour, 1 - own));
                    }
                });
            case SPIRAL -> spiral(at, way, size, colour);
            case GLINT -> {
                glint(at, 4 * size, colour, 1.2f);
                effects.ring(at, 1.4f * size, colour, 0.9f);
                effects.spray(at, way.times(-3 * size), 0.8f, 50, pale);
            }
            case ORBITS -> orbits(at, size, colour);
            case SHOCKWAVE ->
                effects.animate(1, (strokes, age) -> {
                    for (int hoop = 0; hoop < 4; hoop++) {
                        Vec3 centre = at.plus(way, (0.1f + 0.5f * hoop) * size * spread(age));
                        strokes.hoop(
                                centre,
                                way,
                                (1.2f - 0.22f * hoop) * size * spread(age),
                                8 * (1 - age),
                                fading(colour, age));
                    }
                });
            case RUBBLE -> {
                flash(at, 0.6f * size, FIRE, 0.8f);
                effects.shards(at, 30, 2 * size, 0.11f * size, STONE);
                effects.animate(1.2f, (strokes, age) -> {
                    for (int puff = 0; puff < 360; puff += 15) {
                        Vec3 place = at.plus(BatchShapes.round(way, puff), 1.2f * size * spread(age))
                                .plus(BatchShapes.scatter(puff), 0.1f * size);
                        strokes.ring(place, size * (0.12f + 0.16f * age), 1, Colours.fade(colour, 0.5f * (1 - age)));
                    }
                });
            }
            case SPLASH -> splash(at, size, colour);
            case SPIKES -> spikes(at, size, colour);
            case IMPLOSION -> implosion(at, size, colour);
            case BUBBLE ->
                effects.animate(0.9f, (strokes, age) -> {
                    for (int hoop = -3; hoop <= 3; hoop++) {
                        float latitude = 24f * hoop * spread(age);
                        float radius = 0.75f * size * (1.5f - 0.5f * spread(age));
                        strokes.hoop(
                                at.plus(Vec3.UP, radius * Trig.sin(latitude)),
                                Vec3.UP,
                                radius * Trig.cos(latitude),
                                2,
                                fading(colour, age));
                    }
                });
            case LIGHTNING ->
                effects.animate(0.8f, (strokes, age) -> {
                    for (int bolt = 0; bolt < 9; bolt++) {
                        Vec3 end = at.plus(BatchShapes.evenly(bolt, 9), 1.3f * size * spread(3 * age));
                        strokes.bolt(at, end, bolt + 9 * (int) (9 * age), 0.7f * (1 - age), fading(colour, age));
                    }
                });
        }
    }

    /** Where a flash is not allowed, a thin ring marks the place. */
    void flash(Vec3 at, float radius, int colour, float seconds) {
        if (impacts.takeFlash()) {
            effects.fireball(at, radius, colour, seconds);
        } else {
            effects.ring(at, radius, colour, seconds);
        }
    }

    /** Streaks and rings that close in on a point. */
    void implosion(Vec3 at, float size, int colour) {
        effects.animate(1.1f, (strokes, age) -> {
            for (int streak = 0; streak < 50; streak++) {
                float own = Ease.QUAD.at(1.5f * age - 0.05f * (streak % 10));
                Vec3 outwards = BatchShapes.evenly(streak, 50).turned(90 * own);
                int light = Colours.fade(colour, 4 * own * (1 - own) + 0.3f * (1 - age));
                strokes.beam(
                        at.plus(outwards, 1.3f * size * (1 - own)),
                        at.plus(outwards.turned(12), size * (1 - own)),
                        0.4f,
                        light & 0xFFFFFF,
                        light);
            }
            strokes.ring(at, size * (1 - Ease.QUAD.at(age)), 0.04f, Colours.fade(colour, 0.4f + 0.6f * age));
        });
    }

    private void glint(Vec3 at, float radius, int colour, float seconds) {
        if (impacts.takeFlash()) {
            effects.animate(
                    seconds,
                    (strokes, age) -> strokes.glint(at, radius * (1 - age * age) * spread(0.2f + 6 * age), colour));
        }
    }

    private void rays(Vec3 at, int count, float length, float radius, int colour) {
        effects.animate(1.1f, (strokes, age) -> {
            for (int ray = 0; ray < count; ray++) {
                Vec3 tip = BatchShapes.evenly(ray, count).times(length * (0.7f + 0.15f * (ray % 3)));
                strokes.beam(
                        at.plus(tip, age * age),
                        at.plus(tip, spread(1.6f * age)),
                        radius,
                        colour & 0xFFFFFF,
                        fading(colour, age));
            }
        });
    }

    private void petals(Vec3 at, Vec3 way, float size, int colour) {
        effects.animate(0.9f, (strokes, age) -> {
            float length = 0.8f * size * spread(age);
            for (int petal = 0; petal < 360; petal += 60) {
                float angle = petal + 50 * age;
                for (int side = -1; side <= 1; side += 2) {
                    Vec3 shoulder = at.plus(BatchShapes.round(way, angle + 20 * side), 0.62f * length);
                    strokes.beam(at, shoulder, 0.35f, colour & 0xFFFFFF, fading(colour, age));
                    strokes.beam(shoulder, at.plus(BatchShapes.round(way, angle), length), 0.35f, fading(colour, age));
                }
            }
        });
    }

    private void firework(Vec3 at, float size, int colour) {
        effects.animate(1.3f, (strokes, age) -> {
            for (int star = 0; star < 32; star++) {
                Vec3 outwards = BatchShapes.evenly(star, 32).times(size * spread(age));
                Vec3 tip = at.plus(outwards).plus(Vec3.UP, -3 * age * age);
                int light = fading(star % 3 == 0 ? Colours.mix(colour, WHITE, 0.7f) : colour, age);
                strokes.beam(at.plus(outwards, 0.55f + 0.4f * age), tip, 0.2f, light & 0xFFFFFF, light);
                strokes.glow(tip, 0.75f, light);
            }
        });
    }

    private void spiral(Vec3 at, Vec3 way, float size, int colour) {
        effects.spray(at, way.times(4 * size), 0.5f, 24, colour);
        effects.animate(1.1f, (strokes, age) -> {
            for (int arm = 0; arm < 360; arm += 120) {
                Vec3 last = at;
                for (int piece = 1; piece <= 22; piece++) {
                    float out = size * spread(age) * piece / 22;
                    Vec3 next = at.plus(BatchShapes.round(way, arm + 17f * piece - 500 * age), out)
                            .plus(way, -0.4f * out);
                    strokes.beam(last, next, 0.6f - 0.018f * piece, fading(colour, age));
                    last = next;
                }
            }
        });
    }

    private void orbits(Vec3 at, float size, int colour) {
        flash(at, 0.45f * size, colour, 0.8f);
        effects.animate(1.4f, (strokes, age) -> {
            for (int hoop = 0; hoop < 3; hoop++) {
                Vec3 axis = Vec3.towards(120f * hoop + 140 * age, 35);
                float radius = 1.15f * size * spread(age);
                strokes.hoop(at, axis, radius, 3, fading(colour, age));
                strokes.glow(
                        at.plus(BatchShapes.round(axis, 900 * age + 120f * hoop), radius), 1.8f, fading(WHITE, age));
            }
        });
    }

    private void splash(Vec3 at, float size, int colour) {
        effects.animate(1.3f, (strokes, age) -> {
            for (int drop = 0; drop < 36; drop++) {
                Vec3 flung = BatchShapes.scatter(drop).times(size * spread(age) * (0.45f + 0.1f * (drop % 7)));
                Vec3 place = at.plus(flung).plus(Vec3.UP, -8 * age * age);
                strokes.ring(place, (0.9f + 0.5f * (drop % 3)) * (1 - 0.6f * age), 1, fading(colour, age));
                strokes.beam(at, place, 0.35f, Colours.fade(colour, 0.7f - 1.6f * age));
            }
        });
    }

    private void spikes(Vec3 at, float size, int colour) {
        flash(at, 0.5f * size, colour, 0.8f);
        effects.shards(at, 14, size, 0.03f * size, METAL);
        effects.animate(1, (strokes, age) -> {
            for (int spike = 0; spike < 12; spike++) {
                Vec3 outwards = BatchShapes.evenly(spike, 12);
                Vec3 tip = at.plus(outwards, 1.1f * size * spread(2.5f * age));
                for (int edge = 0; edge < 360; edge += 120) {
                    Vec3 root = at.plus(outwards, 0.3f * size * spread(age))
                            .plus(BatchShapes.round(outwards, edge), 0.13f * size * (1 - age));
                    strokes.beam(root, tip, 0.015f * size, fading(colour, age));
                }
            }
        });
    }

    private static float spread(float age) {
        return Ease.QUART.out().at(age);
    }

    private static int fading(int colour, float age) {
        return Colours.fade(colour, Math.min(0.78f, 1.6f * (1 - age)));
    }
}
