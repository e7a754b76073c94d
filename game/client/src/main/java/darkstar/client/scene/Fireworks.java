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
    private static final int FIRE = 0xFFFF9A4A;
    private static final int DUST = 0xFFB0A090;

    private final Decorations decorations;

    Fireworks(Decorations decorations) {
        this.decorations = decorations;
    }

    void mark(Event event, Moment moment) {
        if (event instanceof Event.Fired fired) {
            decorations.flash(
                    fired.from().plus(fired.aim().direction(), 6), 5, moment.colour(fired.side()), 0.3f, false);
        } else if (event instanceof Event.Damaged damaged) {
            markDamage(damaged, moment);
        } else if (event instanceof Event.RockBroke rock) {
            decorations.flash(rock.at(), rock.radius() * 2.5f, FIRE, 0.5f, false);
            decorations.burst(rock.at(), 60, 30, 0.8f, DUST);
        } else if (event instanceof Event.BoltStruck bolt) {
            decorations.burst(
                    bolt.at(), bolt.telling() ? 4 : 1, 16, 0.6f, bolt.telling() ? FIRE : Heavens.starColour(moment));
        } else if (event instanceof Event.DroneDown drone) {
            decorations.flash(drone.at(), 9, FIRE, 0.5f, false);
            decorations.burst(drone.at(), 70, 34, 0.7f, FIRE);
            decorations.caption(drone.at(), "+" + drone.points(), Palette.TEXT);
        } else if (event instanceof Event.PickedUp pickup) {
            Vec3 ship = Vectors.of(moment.ship(Side.P1));
            decorations.flash(ship, 7, LaneView.colour(pickup.kind()), 0.5f, true);
            decorations.caption(
                    ship,
                    pickup.kind() == Pickup.GEM ? "+" + pickup.points() : "+1 " + pickup.kind(),
                    LaneView.colour(pickup.kind()));
        } else if (event instanceof Event.Collected scrap) {
            decorations.drawIn(scrap.from(), moment.ship(scrap.side()));
        } else if (event instanceof Event.Grazed graze) {
            Vec3 ship = Vectors.of(moment.ship(graze.side()));
            decorations.burst(ship, 6, 16, 0.35f, Palette.SCRAP);
            if (graze.scrap() > 0) {
                // Each to one side of the last, as they often come together.
                int paid = moment.match().pilot(graze.side()).scrap();
                Vec3 right = moment.barrageAxis().orElse(Vec3.UP).right();
                decorations.caption(ship.plus(right, 5.5f * (paid % 5 - 2)), "graze +" + graze.scrap(), Palette.SCRAP);
            }
        } else if (event instanceof Event.Bloomed bloom) {
            decorations.flash(bloom.bloom().origin(), 34, moment.colour(bloom.bloom()), 0.8f, true);
        } else if (event instanceof Event.ShotEnded shot && shot.trail().ending() == Trail.Ending.STAR) {
            decorations.flash(shot.trail().end(), 22, Heavens.starColour(moment), 0.9f, false);
            decorations.burst(shot.trail().end(), 80, 50, 1.2f, Heavens.starColour(moment));
        } else if (event instanceof Event.ShotEnded shot && shot.trail().ending() == Trail.Ending.ARMED) {
            decorations.flash(shot.trail().end(), 12, moment.colour(shot.side()), 0.8f, true);
        }
    }

    void markBurst(Moment moment, Interlude interlude) {
        float radius = interlude.before.star().radius();
        decorations.flash(Vec3.ZERO, moment.arenaRadius() * 1.2f, Heavens.starColour(moment), 1.8f, true);
        decorations.burst(Vec3.ZERO, 400, radius * 9, radius * 0.07f, Heavens.starColour(moment));
        for (Side side : Side.values()) {
            int lost = interlude.before.pilot(side).hull()
                    - interlude.after.pilot(side).hull();
            if (lost > 0) {
                decorations.caption(interlude.ship(side), "−" + lost, Palette.DANGER);
            }
        }
    }

    private void markDamage(Event.Damaged damaged, Moment moment) {
        Pilot pilot = moment.match().pilot(damaged.side());
        boolean slight = damaged.harm().isBullet();
        decorations.flash(damaged.at(), slight ? 4 : 12, FIRE, 0.5f, false);
        decorations.burst(damaged.at(), slight ? 16 : 70, slight ? 18 : 40, 0.6f, FIRE);
        decorations.caption(pilot.position(), "−" + damaged.hull(), Palette.DANGER);
        if (pilot.hull() == 0) {
            decorations.flash(pilot.position(), 26, FIRE, 1.6f, false);
            decorations.flash(pilot.position(), 45, Palette.TEXT, 1.4f, true);
            decorations.burst(pilot.position(), 260, 60, 1, moment.colour(damaged.side()));
        }
    }
}
