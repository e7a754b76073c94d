package darkstar.client.scene.display;

import darkstar.core.match.BodyVisitor;
import darkstar.core.match.Event;
import darkstar.core.salvage.ScrapEntities;
import darkstar.core.state.ArenaLayout;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Outcome;
import darkstar.core.state.Rock;
import darkstar.core.state.Scrap;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.motion.Ease;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * The animation between two turns when the star pulses or implodes. The match has already moved on, so this interpolates
 * everything from one keyframe to the next.
 */
public final class PulseAnimation {
    private static final float SWEEP = 1.7f;

    /** The seconds that an arena's bodies take to reach their new places, which is long enough to follow them. */
    private static final float SWING = 3.4f;

    /** The remnant's radius, as a share of the arena's. */
    private static final float REMNANT = 0.16f;

    public final Keyframe before;
    public final Keyframe after;
    public final boolean implosion;

    private final Map<Integer, Rock> rocksAfter;
    /** The age in seconds at which the star stops contracting and bursts. */
    private final float burst;

    private final boolean takesBodies;
    private final LayoutTransition swing;
    private float age;

    PulseAnimation(Event.TurnEnded turn, ModePresentation style) {
        takesBodies = style.implosionTakesShips();
        before = turn.left();
        after = turn.next();
        Outcome outcome = after.outcome();
        implosion = outcome != null && outcome.implosion();
        swing = new LayoutTransition(before, after);
        burst = implosion ? 3 : 1.1f;
        rocksAfter = after.rocks().stream().collect(Collectors.toMap(Rock::serial, rock -> rock));
    }

    /** A finished implosion, for a scene that opens on a match that is already over. */
    static PulseAnimation longAfter(Keyframe end, ModePresentation style) {
        PulseAnimation over = new PulseAnimation(new Event.TurnEnded(end, end), style);
        over.age = 60;
        return over;
    }

    /** Returns whether the burst fell within this step. */
    public boolean advance(float seconds) {
        boolean early = !hasBurst();
        age += seconds;
        return early && hasBurst();
    }

    boolean isOver() {
        return sinceBurst() >= (implosion ? SWEEP + 2.3f : moveSeconds() + 0.3f);
    }

    public boolean hasBurst() {
        return age >= burst;
    }

    public boolean hasRemnant() {
        return implosion && hasBurst();
    }

    /** Seconds since the burst, negative before it. */
    public float sinceBurst() {
        return age - burst;
    }

    /** The progress towards the burst, from 0 to 1. */
    public float progressToBurst() {
        return Math.min(1, age / burst);
    }

    /** How wide the star's rifts are forced, from 0 to 1. */
    public float strain() {
        return Ease.QUAD.at(progressToBurst()) * (1 - Ease.SMOOTH.at(sinceBurst() / SWEEP));
    }

    float starRadius() {
        float radius = before.star().radius();
        if (implosion) {
            return hasBurst()
                    ? 0.04f * radius
                            + REMNANT
                                    * before.star().arenaRadius()
                                    * Ease.CUBIC.out().at(sinceBurst() / 2)
                    : radius * (1 - 0.96f * Ease.BACK.at(progressToBurst() * progressToBurst()));
        }
        float drawnIn = radius * (1 - 0.3f * Ease.CUBIC.at(progressToBurst()));
        return drawnIn + (after.star().radius() - drawnIn) * Ease.ELASTIC.out().at(sinceBurst() / SWEEP);
    }

    float arenaRadius() {
        return blend(before.star().arenaRadius(), after.star().arenaRadius());
    }

    /** The factor on a body's size. It is 1, except while a duel's implosion shrinks the body to nothing. */
    public float sizeFactor() {
        return implosion && takesBodies ? 1 - Ease.QUART.at(progressToBurst()) : 1;
    }

    public Vec3 ship(Side side) {
        return swept(before.pilot(side).position(), after.pilot(side).position());
    }

    List<CelestialBody> bodies() {
        if (!implosion) {
            return swing.at(moved());
        }
        return before.bodies().stream()
                .map(body ->
                        LayoutTransition.moved(body, swept(body.position(), Vec3.ZERO), sizeFactor(), sizeFactor()))
                .filter(body -> body.radius() > 0)
                .toList();
    }

    Vec3 wind() {
        ArenaLayout from = before.layout();
        ArenaLayout to = after.layout();
        return from == null || to == null || from.wind().length() == 0 ? Vec3.ZERO : swept(from.wind(), to.wind());
    }

    /** Whether the star takes this body at this pulse. */
    public boolean swallows(CelestialBody body) {
        return swing.isSwallowed(body);
    }

    /** Whether a body is on its way into the star, and has yet to reach it. */
    public boolean isAboutToSwallow() {
        return moved() < LayoutTransition.SWALLOWED && before.bodies().stream().anyMatch(this::swallows);
    }

    /** How strongly the bodies' orbits show, from 0 to 1. */
    public float orbitOpacity() {
        return progressToBurst() * Ease.LINEAR.at(5 * (1 - moved()));
    }

    void forEachRock(BodyVisitor visitor) {
        for (Rock rock : before.rocks()) {
            Rock next = rocksAfter.get(rock.serial());
            Vec3 place = swept(rock.position(), next == null ? Vec3.ZERO : next.position());
            float radius = blend(rock.radius(), next == null ? 0 : next.radius()) * sizeFactor();
            visitor.visit(rock.serial(), place.x(), place.y(), place.z(), 0, 0, 0, radius);
        }
    }

    void forEachScrap(BodyVisitor visitor) {
        for (int i = 0; i < before.scrap().size(); i++) {
            Scrap bit = before.scrap().get(i);
            Vec3 place = swept(bit.position(), after.scrap().get(i).position());
            visitor.visit(bit.serial(), place.x(), place.y(), place.z(), 0, 0, 0, ScrapEntities.RADIUS * sizeFactor());
        }
    }

    private boolean hasBodies() {
        return !before.bodies().isEmpty() || !after.bodies().isEmpty();
    }

    private float moveSeconds() {
        return hasBodies() ? SWING : SWEEP;
    }

    /** How far things are through their move, from 0 to 1 at an even pace. */
    private float moved() {
        return Ease.LINEAR.at(sinceBurst() / moveSeconds());
    }

    private float blend(float from, float to) {
        return from + (to - from) * (hasBodies() ? LayoutTransition.EASE : Ease.SMOOTH).at(moved());
    }

    /** Interpolates along an arc round the star, always in the same direction. */
    private Vec3 swept(Vec3 from, Vec3 to) {
        if (implosion) {
            return from.turned(300 * (1 - sizeFactor())).times(sizeFactor());
        }
        return LayoutTransition.swept(from, to, blend(0, 1));
    }
}
