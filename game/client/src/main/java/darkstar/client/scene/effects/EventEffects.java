package darkstar.client.scene.effects;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.ImpactFeedback;
import darkstar.client.scene.display.PulseAnimation;
import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.display.WeaponColours;
import darkstar.client.ui.Palette;
import darkstar.core.content.BodyKind;
import darkstar.core.content.Weapon;
import darkstar.core.match.Event;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Pilot;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Chooses the visual effects for each event. */
public final class EventEffects {
    static final int FIRE = 0xFFFF7A2A;
    static final int SPARK = 0xFFFFC070;
    private static final int DUST = 0xFFB0A090;
    private static final int STONE = 0xFF8C8490;
    private static final int ICE = 0xFFD0F0FF;
    static final int METAL = 0xFFB8BCC8;

    private final VisualEffects effects;
    private final BlastEffects blasts;
    private final WeaponEventEffects weapons;
    private final StageEventEffects stage;

    /** The figure in each side's caption of damage by shells. Hits in quick succession add up. */
    private final int[] lostToShot = new int[2];

    public EventEffects(VisualEffects effects, ImpactFeedback impacts) {
        this.effects = effects;
        blasts = new BlastEffects(effects, impacts);
        weapons = new WeaponEventEffects(effects, blasts);
        stage = new StageEventEffects(effects, blasts);
    }

    public void mark(Event event, DisplayedMatch displayed) {
        if (weapons.mark(event, displayed) || stage.mark(event, displayed)) {
            return;
        }
        if (event instanceof Event.Fired fired) {
            Weapon weapon = fired.weapon();
            int colour = weapon == null ? displayed.colour(fired.side()) : WeaponColours.of(weapon);
            Vec3 muzzle = fired.from().plus(fired.aim().direction(), 6);
            effects.ring(muzzle, 4, colour, 0.35f);
            effects.sparks(muzzle, 14, 22, colour);
        } else if (event instanceof Event.Damaged damaged) {
            markDamage(damaged, displayed);
        } else if (event instanceof Event.RockBroke rock) {
            blasts.flash(rock.at(), rock.radius() * 1.9f, FIRE, 0.7f);
            effects.burst(rock.at(), 40, 30, 0.8f, DUST);
            effects.sparks(rock.at(), 24, 50, SPARK);
            effects.shards(rock.at(), 16, 4 * rock.radius(), 0.2f * rock.radius(), STONE);
        } else if (event instanceof Event.Blast blast) {
            blasts.flash(blast.at(), 0.7f * blast.reach(), FIRE, 1);
            effects.reach(blast.at(), blast.reach(), FIRE, 1.5f);
            effects.sparks(blast.at(), 70, 3 * blast.reach(), SPARK);
        } else if (event instanceof Event.Deflected jump && jump.jumped()) {
            markJump(jump.from(), jump.to(), displayed);
        } else if (event instanceof Event.Jumped jump) {
            markJump(jump.from(), jump.to(), displayed);
        } else if (event instanceof Event.Deflected bounce) {
            effects.ring(bounce.from(), 10, ICE, 0.6f);
            effects.sparks(bounce.from(), 36, 40, ICE);
            effects.shards(bounce.from(), 12, 14, 0.6f, ICE);
        } else if (event instanceof Event.ShotEnded shot && shot.trail().ending() == ShotRecord.Ending.BODY) {
            markImpact(shot.trail().end(), displayed);
        } else if (event instanceof Event.Collected scrap) {
            effects.drawIn(scrap.from(), displayed.ship(scrap.side()), 3, 0.8f, Palette.SCRAP);
        } else if (event instanceof Event.Bought bought) {
            effects.ring(VectorConversions.of(displayed.ship(bought.side())), 9, Palette.SCRAP, 0.7f);
        } else if (event instanceof Event.Grazed graze) {
            markGraze(graze, displayed);
        } else if (event instanceof Event.BarrageOpened opened) {
            effects.ring(opened.opened().origin(), 34, displayed.colour(opened.opened()), 0.8f);
        } else if (event instanceof Event.ShotEnded shot && shot.trail().ending() == ShotRecord.Ending.STAR) {
            markStarShot(shot.trail().end(), 20, displayed);
        } else if (event instanceof Event.WeaponEnded ended && ended.shot().ending() == ShotRecord.Ending.STAR) {
            markStarShot(ended.shot().end(), ended.aimed() ? 20 : 8, displayed);
        } else if (event instanceof Event.ShotEnded shot && shot.trail().ending() == ShotRecord.Ending.ARMED) {
            effects.ring(shot.trail().end(), 12, displayed.colour(shot.side()), 0.8f);
        }
    }

    public void markBurst(DisplayedMatch displayed, PulseAnimation pulseAnimation) {
        float arena = pulseAnimation.before.star().arenaRadius();
        int colour = displayed.starColour();
        effects.sparks(Vec3.ZERO, 260, 2.4f * arena, colour);
        effects.burst(Vec3.ZERO, 250, 2 * arena, 0.014f * arena, colour);
        if (pulseAnimation.implosion) {
            blasts.flash(Vec3.ZERO, 0.9f * arena, FIRE, 1.9f);
            effects.sparks(Vec3.ZERO, 500, 4 * arena, SPARK);
            return;
        }
        for (Side side : Side.values()) {
            int lost = pulseAnimation.before.pilot(side).hull()
                    - pulseAnimation.after.pilot(side).hull();
            if (lost > 0) {
                effects.caption(pulseAnimation.ship(side), "−" + lost, Palette.DANGER);
            }
        }
    }

    /** Marks where bodies meet the star. */
    public void markSwallowed(DisplayedMatch displayed, PulseAnimation pulseAnimation) {
        for (CelestialBody body : displayed.planets()) {
            if (pulseAnimation.swallows(body)) {
                int colour = displayed.looks().colour(body);
                blasts.flash(body.position(), 2.4f * body.radius() + 8, FIRE, 1.4f);
                effects.ring(body.position(), 4 * body.radius() + 10, colour, 1.2f);
                effects.sparks(body.position(), 120, 120, SPARK);
                effects.burst(body.position(), 90, 80, 1.4f, colour);
            }
        }
    }

    private void markStarShot(Vec3 at, int size, DisplayedMatch displayed) {
        blasts.flash(at, size, displayed.starColour(), 1.1f);
        effects.sparks(at, 4 * size, 3.5f * size, displayed.starColour());
    }

    private void markJump(Vec3 from, Vec3 to, DisplayedMatch displayed) {
        for (Vec3 end : List.of(from, to)) {
            nearestBody(end, displayed).ifPresent(mouth -> {
                int colour = displayed.looks().colour(mouth);
                effects.ring(mouth.position(), 2.2f * mouth.radius(), colour, 0.9f);
                effects.sparks(end, 30, 36, colour);
            });
        }
    }

    /** A black hole takes a shell without a spark. */
    private void markImpact(Vec3 at, DisplayedMatch displayed) {
        nearestBody(at, displayed).ifPresent(body -> {
            int colour = displayed.looks().colour(body);
            effects.ring(at, 12, colour, 0.7f);
            if (body.kind() != BodyKind.BLACK_HOLE) {
                blasts.flash(at, 8, FIRE, 0.8f);
                effects.sparks(at, 40, 44, SPARK);
                effects.burst(at, 40, 22, 0.7f, colour);
            }
        });
    }

    private static Optional<CelestialBody> nearestBody(Vec3 place, DisplayedMatch displayed) {
        return displayed.planets().stream()
                .min(Comparator.comparingDouble(body -> body.position().distance(place) - body.radius()));
    }

    private void markGraze(Event.Grazed graze, DisplayedMatch displayed) {
        Vec3 ship = VectorConversions.of(displayed.ship(graze.side()));
        effects.sparks(ship, 6, 16, Palette.SCRAP);
        if (graze.scrap() > 0) {
            // Each caption is offset from the last, since grazes often come together.
            int paid = displayed.match().pilot(graze.side()).scrap();
            Vec3 right = displayed.barrageAxis().orElse(Vec3.UP).right();
            effects.caption(ship.plus(right, 5.5f * (paid % 5 - 2)), "graze +" + graze.scrap(), Palette.SCRAP);
        }
    }

    private void markDamage(Event.Damaged damaged, DisplayedMatch displayed) {
        Pilot pilot = displayed.match().pilot(damaged.side());
        boolean slight = damaged.harm().isBullet();
        // Fire would drown a weapon's own blast.
        boolean muted = slight || weapons.hasDrawnBlast();
        blasts.flash(damaged.at(), muted ? 3 : 9, FIRE, 0.7f);
        effects.sparks(damaged.at(), muted ? 16 : 70, slight ? 20 : 60, SPARK);
        effects.shards(damaged.at(), slight ? 3 : 10, slight ? 6 : 18, slight ? 0.2f : 0.5f, METAL);
        if (damaged.harm() == Event.Harm.SHELL) {
            String key = "damage " + damaged.side();
            int side = damaged.side().index();
            lostToShot[side] = damaged.hull() + (effects.hasCaption(key) ? lostToShot[side] : 0);
            effects.caption(key, pilot.position(), "−" + lostToShot[side], Palette.DANGER);
        } else {
            effects.caption(pilot.position(), "−" + damaged.hull(), Palette.DANGER);
        }
        if (pilot.hull() == 0) {
            int livery = displayed.colour(damaged.side());
            blasts.flash(pilot.position(), 22, FIRE, 1.7f);
            effects.ring(pilot.position(), 45, livery, 1.4f);
            effects.sparks(pilot.position(), 180, 90, SPARK);
            effects.burst(pilot.position(), 120, 50, 0.8f, livery);
            effects.shards(pilot.position(), 22, 34, 0.9f, METAL);
            effects.shards(pilot.position(), 12, 28, 0.9f, livery);
        }
    }
}
