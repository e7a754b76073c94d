package darkstar.client.scene;

import darkstar.client.ui.Palette;
import darkstar.core.match.Arc;
import darkstar.core.match.Launch;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.state.Carrier;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import darkstar.meshes.Primitives;
import darkstar.render3d.motion.Transform;
import darkstar.render3d.scene.Camera;
import darkstar.render3d.scene.Colours;
import darkstar.render3d.scene.Material;
import darkstar.render3d.scene.Renderer;
import darkstar.render3d.scene.Solids;
import darkstar.render3d.scene.Sprites;
import java.util.List;
import java.util.Optional;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The shell in flight, armed carriers and bullets. */
final class Ordnance {
    /** Bullets this far behind the nearest are dimmed, so that the next thing to dodge stands out. */
    private static final float WAVE_DEPTH = 7;

    private static final int RIBBON_TICKS = 90;

    private final Sprites bullets;
    private final Sprites dimBullets;
    private final Solids carriers;
    private final Transform transform = new Transform();
    private final Vector3f older = new Vector3f();
    private final Vector3f newer = new Vector3f();

    Ordnance(Renderer renderer, Looks looks) {
        bullets = renderer.sprites(looks.shaded(Material.Layer.CUTOUT, "bullet.frag"));
        dimBullets = renderer.sprites(looks.shaded(Material.Layer.TRANSLUCENT, "bullet.frag"));
        carriers = renderer.solids(
                Material.plain(Material.Layer.OPAQUE),
                List.of(Primitives.torus(0.16f, 12), Primitives.torus(0.16f, 32)));
    }

    /** {@code defending} is whether the view is the defender's, for whom bullets are sorted by urgency. */
    void draw(Moment moment, Camera camera, Brushes brushes, float clock, boolean defending) {
        moment.match().field().launch().ifPresent(launch -> drawShell(launch, moment, camera, brushes, clock));
        Match match = moment.match();
        for (Side victim : Side.values()) {
            for (Carrier carrier : moment.isInInterlude() || match.phase() == Phase.OVER
                    ? List.<Carrier>of()
                    : match.pilot(victim).carriers()) {
                Vec3 place = carrier.place(
                        Vectors.of(moment.ship(victim)),
                        match.setup().rules().barrage().range(),
                        moment.starRadius());
                int colour = moment.colour(victim.rival());
                drawCarrier(Vectors.of(place), 3, colour, brushes, clock);
                brushes.lines()
                        .add(
                                Vectors.of(place),
                                moment.ship(victim),
                                1.5f,
                                Colours.fade(colour, 0.7f),
                                Colours.fade(colour, 0));
            }
        }
        drawBullets(moment, camera, defending);
    }

    private void drawShell(Launch launch, Moment moment, Camera camera, Brushes brushes, float clock) {
        Match match = moment.match();
        Vector3fc shell = moment.shell();
        int colour = moment.colour(match.active());
        Arc arc = new Arc(match.setup().rules().shell(), launch.origin(), launch.aim());
        for (int age = launch.ticks() - 1; age >= 0; age--) {
            older.set(arc.x(), arc.y(), arc.z());
            arc.step();
            float left = 1 - (float) age / RIBBON_TICKS;
            if (left > 0) {
                brushes.lines()
                        .add(
                                older,
                                age == 0 ? shell : newer.set(arc.x(), arc.y(), arc.z()),
                                1 + 3 * left,
                                Colours.fade(colour, 0.85f * left));
            }
        }
        // Never so small that it is lost from far away.
        float radius =
                Math.max(1.4f + match.loadout(match.active()).shellRadius(), 0.012f / camera.shareOfHeight(shell, 1));
        brushes.glows().add(shell, radius * 1.6f, Colours.fade(colour, 0.6f), 0);
        brushes.glows().add(shell, radius * 0.7f, -1, 0);
        if (launch.carrier()) {
            drawCarrier(shell, 2, colour, brushes, clock);
        }
    }

    private void drawCarrier(Vector3fc at, float radius, int colour, Brushes brushes, float clock) {
        transform.position.set(at);
        for (int ring = 0; ring < 2; ring++) {
            transform.scale.set(radius * (1 - 0.3f * ring));
            transform.rotation.rotationXYZ(clock * (1.5f - 3 * ring), 0, clock + 1.5f * ring);
            carriers.add(transform, colour, Colours.mix(0, colour, 0.5f));
        }
        brushes.glows().add(at, radius * 1.3f, colour, 0);
    }

    private void drawBullets(Moment moment, Camera camera, boolean defending) {
        Optional<Vec3> towards = moment.barrageAxis().filter(axis -> defending);
        Vec3 axis = towards.orElse(Vec3.ZERO);
        float wave = towards.map(moment::nextWave).orElse(0f);
        Vector3fc ship = moment.ship(moment.match().active());
        Vector3fc eye = camera.eye();
        float lag = moment.lag();
        boolean spent = defending && towards.isEmpty();
        moment.match().field().forEachBullet((bx, by, bz, vx, vy, vz, radius, kind, side, life) -> {
            float x = bx - vx * lag;
            float y = by - vy * lag;
            float z = bz - vz * lag;
            float ahead = (x - ship.x()) * axis.x() + (y - ship.y()) * axis.y() + (z - ship.z()) * axis.z();
            float urgency = spent ? 0.2f : ahead < -2 ? 0.3f + ahead / 30 : ahead > wave + WAVE_DEPTH ? 0.16f : 1;
            float opacity = Math.min(Math.min(urgency, life / 15f), (eye.distance(x, y, z) - 8) / 8);
            int colour = kind == 0
                    ? Palette.TEXT
                    : Colours.mix(moment.colour(Side.at(side)), 0xFFFF4FD0, kind % 2 == 0 ? 0.6f : 0);
            if (opacity >= 1) {
                bullets.add(x, y, z, radius, colour, 0);
            } else if (opacity > 0.03f) {
                dimBullets.add(x, y, z, radius, Colours.fade(colour, opacity), 0);
            }
        });
    }
}
