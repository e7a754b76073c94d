package darkstar.core.match;

import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.core.state.ArmedCarrier;
import darkstar.core.state.ShotRecord;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Trig;
import darkstar.danmaku.math.Vec3;
import darkstar.ecs.Component;
import darkstar.ecs.Table;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The active pilot's shots, and what each does when it lands. */
final class Gun {
    private static final Component SHELL = new Component("shell");

    /** Where a hit may throw a ship, in degrees round the shell's path from straight away from it. */
    private static final List<Integer> KNOCK_ANGLES = List.of(0, 45, -45, 90, -90, 135, -135, 180);

    final Table shells;

    private final Arena arena;
    private final int allowance;
    private int fired;
    private int carriersFired;
    private boolean hitStar;
    private @Nullable Shot shot;
    private String cargo = "";
    private long shell;

    Gun(Arena arena, boolean openingTurn) {
        this.arena = arena;
        Rules.Turn rules = arena.rules.turn();
        allowance = openingTurn ? Math.min(rules.shots(), rules.openingShots()) : rules.shots();
        shells = arena.world.table(Body.COMPONENT, SHELL);
    }

    int shotsLeft() {
        return allowance + arena.active().loadout().extraShots() - fired;
    }

    int carriersFired() {
        return carriersFired;
    }

    /** Whether a shell has set off a pulse. */
    boolean hasHitStar() {
        return hitStar;
    }

    boolean isShellInFlight() {
        return shot != null;
    }

    Optional<Launch> launch() {
        return Optional.ofNullable(shot).map(Shot::launch);
    }

    void fire(Aim aim, @Nullable String barrage) {
        Ship ship = arena.active();
        ship.takeAim(aim);
        fired++;
        if (barrage == null) {
            ship.add(Ship.SHOTS, 1);
        } else {
            carriersFired++;
            ship.barrages.remove(barrage);
            cargo = barrage;
        }
        shot = new Shot(arena, aim, barrage != null);
        shell = Body.spawn(
                arena.world, shells, fired, ship.position(), ship.loadout().shellRadius());
        arena.events.accept(new Event.Fired(ship.side, ship.position(), aim, barrage != null));
    }

    void flyShell() {
        Shot flying = shot;
        if (flying == null) {
            return;
        }
        Arc arc = flying.arc;
        Body.setVelocity(arena.world, shell, arc.dx(), arc.dy(), arc.dz());
        Body.advance(shells);
        ShotRecord trail = flying.fly(arena.obstacles);
        if (trail != null) {
            arena.world.destroy(shell);
            shot = null;
            arena.active().remember(trail);
            arena.events.accept(new Event.ShotEnded(arena.active().side, trail));
            land(flying, trail);
        }
    }

    private void land(Shot landed, ShotRecord trail) {
        Ship owner = arena.active();
        Ship rival = arena.waiting();
        switch (trail.ending()) {
            case HIT -> {
                owner.add(Ship.HITS, 1);
                owner.add(Ship.DAMAGE, strike(rival, trail.end(), landed.heading()));
            }
            case OWN_SHIP -> strike(owner, trail.end(), landed.heading());
            case ROCK -> arena.rocks.strike(arena.rocks.find(landed.rockSerial()), landed.heading());
            case STAR -> hitStar = arena.rules.star().pulseWhenShot();
            case ARMED ->
                rival.carriers.add(new ArmedCarrier(
                        cargo, trail.end().minus(rival.position()).unitOr(Vec3.UP)));
            case SPENT -> {}
        }
    }

    /** Hurts a ship and throws it out of the shell's path, so that the same shot will not hit twice. */
    private int strike(Ship ship, Vec3 at, Vec3 heading) {
        int lost = ship.suffer(arena.active().loadout().shellDamage(), Event.Harm.SHELL, at);
        Vec3 away = ship.position().minus(at).across(heading).unitOr(heading.right());
        float distance = arena.rules.shell().knockback();
        KNOCK_ANGLES.stream()
                .map(degrees -> ship.position()
                        .plus(away, distance * Trig.cos(degrees))
                        .plus(heading.cross(away), distance * Trig.sin(degrees)))
                .filter(place -> arena.hasRoomFor(ship, place))
                .findFirst()
                .ifPresent(ship::throwTo);
        return lost;
    }
}
