package darkstar.core.solo;

import static java.util.Objects.requireNonNull;

import darkstar.core.components.PilotState;
import darkstar.core.match.Event;
import darkstar.core.ship.Ship;
import darkstar.core.stage.Stage;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Side;
import darkstar.core.state.StageProgress;
import darkstar.core.turn.TurnWorld;
import darkstar.danmaku.Body;
import darkstar.danmaku.BulletField;
import darkstar.danmaku.Emitter;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Pattern;

/** What the systems of a wave or phase share: its clock, its score, and the star as a boss. */
final class StageActState {
    /** A bolt this near the star's eye does this many times the damage. */
    static final float EYE_RADIUS = 6;

    private static final int EYE_DAMAGE = 3;

    /** How long a volley's last bullets are given to get past the ship. */
    private static final int FLIGHT_TICKS = 6 * Body.TICKS_PER_SECOND;

    final TurnWorld entities;
    final Stage stage;
    final Stage.Act act;
    final Ship ship;

    int power;
    int drones;
    int pickups;
    int bombs;

    /** How many have gone off in this act. */
    int bombsUsed;

    /** Whether the bullets in flight, and the rest of their volleys, are to be wiped out in this tick. */
    boolean wipeDue;

    private final BulletField bullets;
    private final Dice seeds;
    private final int grazesBefore;
    private int points;
    private int health;
    private int ticks;
    private int nextSerial;
    private int eyeStruckAt = -Body.TICKS_PER_SECOND;

    StageActState(TurnWorld entities, Stage stage) {
        this.entities = entities;
        this.stage = stage;
        Keyframe start = entities.start;
        bullets = entities.barrages.bullets;
        act = stage.act(start.turn());
        ship = entities.ships.active();
        seeds = new Dice(entities.setup.seed(), "volley", start.turn());
        StageProgress run = requireNonNull(start.run());
        points = run.score();
        power = run.power();
        drones = run.drones();
        bombs = run.bombs();
        grazesBefore = ship.get(PilotState.GRAZES);
        health = act.health();
    }

    void countTick() {
        ticks++;
    }

    int ticks() {
        return ticks;
    }

    int health() {
        return health;
    }

    int nextSerial() {
        return nextSerial++;
    }

    void score(int more) {
        points += more;
    }

    StageProgress run(int bonus) {
        return new StageProgress(
                points + StageScoring.GRAZE * (ship.get(PilotState.GRAZES) - grazesBefore) + bonus,
                power,
                drones,
                bonus,
                bombs);
    }

    void fire(int volley, Vec3 origin) {
        Pattern pattern = stage.volleys().get(volley);
        int lasts = Math.min(pattern.ticks(), act.ticks()) + FLIGHT_TICKS;
        bullets.play(
                pattern,
                new Emitter(
                        origin, StageLane.AHEAD.times(-1), Side.P2.index(), 1, stage.rank(), seeds.nextLong(), lasts));
    }

    /** The weak spot on the star's face. It wanders, so that a pilot has a reason to leave a safe corner. */
    Vec3 eye() {
        float x = 15 * Trig.sin(0.45 * ticks);
        float y = 8 * Trig.sin(0.7 * ticks);
        float radius = entities.star.radius();
        return new Vec3(x, y, (float) Math.sqrt(Math.max(0, radius * radius - x * x - y * y)));
    }

    void strikeStar(Vec3 at, int blow) {
        if (health > 0) {
            Vec3 eye = eye();
            boolean weak = Vec3.length(at.x() - eye.x(), at.y() - eye.y(), 0) <= EYE_RADIUS;
            hurtStar(blow * (weak ? EYE_DAMAGE : 1));
            eyeStruckAt = weak ? ticks : eyeStruckAt;
            entities.events.accept(new Event.BoltStruck(at, weak));
        }
    }

    void hurtStar(int blow) {
        int damage = Math.min(health, blow);
        health -= damage;
        points += StageScoring.DAMAGE * damage;
    }

    int ticksSinceEyeStruck() {
        return ticks - eyeStruckAt;
    }

    /** Counted over the whole run. */
    int livesLost() {
        return ship.get(PilotState.BULLET_DAMAGE_TAKEN);
    }

    void wipeBulletsIfDue() {
        if (wipeDue) {
            wipeDue = false;
            bullets.clear();
            bullets.stopEmitters();
        }
    }
}
