package darkstar.client.scene;

import darkstar.client.ui.Palette;
import darkstar.core.match.Event;
import darkstar.core.stage.Pickup;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;
import darkstar.core.state.Trail;
import darkstar.danmaku.math.Vec3;

/** Chooses the decoration for each event. */
final class Fireworks {
    private static final int FIRE = 0xFFFF7A2A;
    private static final int SPARK = 0xFFFFC070;
    private static final int DUST = 0xFFB0A090;
    private static final int STONE = 0xFF8C8490;
    private static final int METAL = 0xFFB8BCC8;

    private final Decorations decorations;
    private final Drama drama;

    Fireworks(Decorations decorations, Drama drama) {
        this.decorations = decorations;
        this.drama = drama;
    }

    void mark(Event event, Moment moment) {
        if (event instanceof Event.Fired fired) {
            Vec3 muzzle = fired.from().plus(fired.aim().direction(), 6);
            decorations.ring(muzzle, 4, moment.colour(fired.side()), 0.35f);
            decorations.sparks(muzzle, 14, 22, moment.colour(fired.side()));
        } else if (event instanceof Event.Damaged damaged) {
            markDamage(damaged, moment);
        } else if (event instanceof Event.RockBroke rock) {
            flash(rock.at(), rock.radius() * 1.9f, FIRE, 0.7f);
            decorations.burst(rock.at(), 40, 30, 0.8f, DUST);
            decorations.sparks(rock.at(), 24, 50, SPARK);
            decorations.shards(rock.at(), 16, 4 * rock.radius(), 0.2f * rock.radius(), STONE);
        } else if (event instanceof Event.BoltStruck bolt) {
            decorations.sparks(bolt.at(), bolt.telling() ? 4 : 1, 26, bolt.telling() ? SPARK : StarView.colour(moment));
        } else if (event instanceof Event.DroneDown drone) {
            flash(drone.at(), 7, FIRE, 0.6f);
            decorations.sparks(drone.at(), 40, 44, SPARK);
            decorations.shards(drone.at(), 8, 12, 0.6f, METAL);
            decorations.caption(drone.at(), "+" + drone.points(), Palette.TEXT);
        } else if (event instanceof Event.PickedUp pickup) {
            Vec3 ship = Vectors.of(moment.ship(Side.P1));
            int colour = LaneView.colour(pickup.kind());
            decorations.ring(ship, 7, colour, 0.5f);
            decorations.caption(
                    ship, pickup.kind() == Pickup.GEM ? "+" + pickup.points() : "+1 " + pickup.kind(), colour);
        } else if (event instanceof Event.Collected scrap) {
            decorations.drawIn(scrap.from(), moment.ship(scrap.side()));
        } else if (event instanceof Event.Bought bought) {
            decorations.ring(Vectors.of(moment.ship(bought.side())), 9, Palette.SCRAP, 0.7f);
        } else if (event instanceof Event.Grazed graze) {
            markGraze(graze, moment);
        } else if (event instanceof Event.Bloomed bloom) {
            decorations.ring(bloom.bloom().origin(), 34, moment.colour(bloom.bloom()), 0.8f);
        } else if (event instanceof Event.ShotEnded shot && shot.trail().ending() == Trail.Ending.STAR) {
            flash(shot.trail().end(), 20, StarView.colour(moment), 1.1f);
            decorations.sparks(shot.trail().end(), 80, 70, StarView.colour(moment));
        } else if (event instanceof Event.ShotEnded shot && shot.trail().ending() == Trail.Ending.ARMED) {
            decorations.ring(shot.trail().end(), 12, moment.colour(shot.side()), 0.8f);
        }
    }

    void markBurst(Moment moment, Interlude interlude) {
        float arena = interlude.before.star().arenaRadius();
        int colour = StarView.colour(moment);
        decorations.sparks(Vec3.ZERO, 260, 2.4f * arena, colour);
        decorations.burst(Vec3.ZERO, 250, 2 * arena, 0.014f * arena, colour);
        if (interlude.implosion) {
            flash(Vec3.ZERO, 0.9f * arena, FIRE, 1.9f);
            decorations.sparks(Vec3.ZERO, 500, 4 * arena, SPARK);
            return;
        }
        for (Side side : Side.values()) {
            int lost = interlude.before.pilot(side).hull()
                    - interlude.after.pilot(side).hull();
            if (lost > 0) {
                decorations.caption(interlude.ship(side), "−" + lost, Palette.DANGER);
            }
        }
    }

    private void markGraze(Event.Grazed graze, Moment moment) {
        Vec3 ship = Vectors.of(moment.ship(graze.side()));
        decorations.sparks(ship, 6, 16, Palette.SCRAP);
        if (graze.scrap() > 0) {
            // Each to one side of the last, as they often come together.
            int paid = moment.match().pilot(graze.side()).scrap();
            Vec3 right = moment.barrageAxis().orElse(Vec3.UP).right();
            decorations.caption(ship.plus(right, 5.5f * (paid % 5 - 2)), "graze +" + graze.scrap(), Palette.SCRAP);
        }
    }

    private void markDamage(Event.Damaged damaged, Moment moment) {
        Pilot pilot = moment.match().pilot(damaged.side());
        boolean slight = damaged.harm().isBullet();
        flash(damaged.at(), slight ? 3 : 9, FIRE, 0.7f);
        decorations.sparks(damaged.at(), slight ? 16 : 70, slight ? 20 : 60, SPARK);
        decorations.shards(damaged.at(), slight ? 3 : 10, slight ? 6 : 18, slight ? 0.2f : 0.5f, METAL);
        decorations.caption(pilot.position(), "−" + damaged.hull(), Palette.DANGER);
        if (pilot.hull() == 0) {
            int livery = moment.colour(damaged.side());
            flash(pilot.position(), 22, FIRE, 1.7f);
            decorations.ring(pilot.position(), 45, livery, 1.4f);
            decorations.sparks(pilot.position(), 180, 90, SPARK);
            decorations.burst(pilot.position(), 120, 50, 0.8f, livery);
            decorations.shards(pilot.position(), 22, 34, 0.9f, METAL);
            decorations.shards(pilot.position(), 12, 28, 0.9f, livery);
        }
    }

    /** Where a flash is not allowed, a thin ring marks the place. */
    private void flash(Vec3 at, float radius, int colour, float seconds) {
        if (drama.takeFlash()) {
            decorations.fireball(at, radius, colour, seconds);
        } else {
            decorations.ring(at, radius, colour, seconds);
        }
    }
}
