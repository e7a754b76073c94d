package darkstar.core.highlight;

import static java.util.Objects.requireNonNull;

import darkstar.core.ballistics.FlyingShell;
import darkstar.core.content.ShellPlan;
import darkstar.core.content.TextSanitiser;
import darkstar.core.content.Weapon;
import darkstar.core.content.WeaponEffect;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.state.NearestApproach;
import darkstar.core.state.Pilot;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.core.state.Trick;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Adds up one shot, from the gun until all that it set off has ended. */
final class ShotWatch {
    private static final int LONG_FLIGHT_TICKS = 4 * Body.TICKS_PER_SECOND;
    private static final float NEAR_MISS = 2;

    private final Side shooter;
    private final @Nullable Weapon weapon;
    private final int turn;
    private final int firedTick;
    private final int rivalsHull;

    /** Each shell's place after each tick, by serial number. A fragment's path starts with its parent's. */
    private final Map<Integer, List<Vec3>> paths = new TreeMap<>();

    private List<Vec3> leadPath;
    private List<Trick> tricks = List.of();
    private int damage;
    private int ownDamage;
    private int blasts;
    private int lastTick;
    /** The tick of the last blast or blow, which the moment must reach for its figures to be seen. */
    private int lastBlowTick;

    private boolean weaponBlastDue;
    private boolean shieldMet;
    private boolean killed;
    private boolean killedSelf;
    private boolean directly;
    private float gap = Float.MAX_VALUE;

    private int peakWeight = -1;
    private int peakTick;
    private Vec3 peakPlace;
    private List<Vec3> peakPath = List.of();

    ShotWatch(Event.Fired fired, Match match) {
        shooter = fired.side();
        weapon = fired.weapon();
        turn = match.keyframe().turn();
        firedTick = match.turnTicks();
        rivalsHull = match.loadout(shooter.rival()).hull();
        peakPlace = fired.from();
        leadPath = List.of(fired.from());
    }

    void afterTick(Match match) {
        lastTick = match.turnTicks();
        List<FlyingShell> shells = match.field().shells();
        for (FlyingShell shell : shells) {
            paths.computeIfAbsent(shell.serial(), fresh -> new ArrayList<>(leadPath));
        }
        for (FlyingShell shell : shells) {
            requireNonNull(paths.get(shell.serial())).add(shell.position());
        }
        if (!shells.isEmpty()) {
            leadPath = requireNonNull(paths.get(shells.get(0).serial()));
        }
    }

    void hear(Event event, Match match) {
        int tick = match.turnTicks() + 1;
        if (event instanceof Event.TrickShot trick && trick.tricks().size() > tricks.size()) {
            tricks = trick.tricks();
        } else if (event instanceof Event.ShotEnded ended) {
            noteMiss(ended.trail());
        } else if (event instanceof Event.WeaponEnded ended) {
            ShellPlan plan = ended.weapon().shells().get(ended.part());
            weaponBlastDue = plan.has(WeaponEffect.Kind.BLAST);
            if (plan.has(WeaponEffect.Kind.DAMAGE)) {
                noteMiss(ended.shot());
            }
        } else if (event instanceof Event.Blast blast) {
            noteBlast(blast, tick);
        } else if (event instanceof Event.ShieldHeld
                || (event instanceof Event.ShieldChanged shield && !shield.raised())) {
            shieldMet = true;
        } else if (event instanceof Event.Damaged blow && isFromAShot(blow)) {
            noteBlow(blow, tick, match.pilot(blow.side()));
        }
    }

    static boolean isFromAShot(Event.Damaged blow) {
        return blow.harm() == Event.Harm.SHELL || blow.harm() == Event.Harm.BLAST;
    }

    /** Empty for a shot that came to nothing. */
    Optional<Moment> finish(List<String> names) {
        String pilot = shooter.of(names);
        String rival = shooter.rival().of(names);
        String shot = pilot + "’s " + (weapon == null ? "shell" : TextSanitiser.oneLine(weapon.name()));
        String trick = tricks.isEmpty() ? "" : MomentWords.tricks(tricks) + ": ";
        String rocks = blasts == 1 ? "a volatile rock" : "a chain of " + blasts + " rocks";
        String blow = directly ? shot : pilot + " sets off " + rocks + " and";
        // A tenth of the rival's hull is worth as much as a trick, and a trick that only scratches is worth less.
        int blowWorth = 200 * damage / rivalsHull;
        int flair = blowWorth + Math.min(20, 2 * blowWorth) * tricks.size() + 8 * blasts + flightTicks() / 30;
        if (killed) {
            return moment(
                    Moment.Kind.KILL,
                    killedSelf ? shot + " wrecks both ships" : trick + blow + " finishes " + rival,
                    Moment.KILL_SCORE + flair);
        } else if (killedSelf) {
            return moment(Moment.Kind.KILL, "Own goal: " + pilot + " is wrecked by their own shot", Moment.KILL_SCORE);
        } else if (ownDamage > damage) {
            return moment(
                    Moment.Kind.OWN_GOAL, "Own goal: " + blow + " costs them " + ownDamage + " hull", 45 + ownDamage);
        } else if (damage > 0 && !tricks.isEmpty()) {
            return moment(Moment.Kind.TRICK, trick + shot + " takes " + damage + " hull", 15 + flair);
        } else if (blasts >= 2 || (damage > 0 && !directly)) {
            return moment(
                    Moment.Kind.CHAIN,
                    pilot + " sets off " + rocks + (damage > 0 ? ", and " + rival + " loses " + damage + " hull" : ""),
                    (damage > 0 ? 25 : 5) + flair);
        } else if (damage > 0 && flightTicks() >= LONG_FLIGHT_TICKS) {
            return moment(
                    Moment.Kind.LONG_FLIGHT,
                    shot + " flies " + MomentWords.seconds(flightTicks()) + " seconds to find " + rival,
                    10 + flair);
        } else if (damage > 0) {
            return moment(Moment.Kind.HIT, shot + " takes " + damage + " hull from " + rival, 5 + flair);
        } else if (gap < NEAR_MISS && !shieldMet && blasts == 0) {
            return moment(
                    Moment.Kind.NEAR_MISS,
                    shot + " misses " + rival + " by " + MomentWords.gap(gap),
                    Math.round(26 - 8 * gap));
        }
        return Optional.empty();
    }

    private Optional<Moment> moment(Moment.Kind kind, String title, int score) {
        Moment.Figures figures = new Moment.Figures(
                damage, ownDamage, flightTicks(), tricks, blasts, kind == Moment.Kind.NEAR_MISS ? gap : 0, 0);
        int toTick =
                Math.min(Math.max(peakTick, lastTick), Math.max(peakTick, lastBlowTick) + Moment.TICKS_AFTER_THE_PEAK);
        return Optional.of(new Moment(
                kind, shooter, turn, firedTick, peakTick, toTick, title, score, figures, peakPath, peakPlace));
    }

    private int flightTicks() {
        return damage > 0 && directly ? peakTick - firedTick : 0;
    }

    private void noteBlow(Event.Damaged blow, int tick, Pilot victim) {
        boolean own = blow.side() == shooter;
        boolean fatal = victim.hull() == 0;
        ownDamage += own ? blow.hull() : 0;
        damage += own ? 0 : blow.hull();
        lastBlowTick = tick;
        killedSelf |= own && fatal;
        killed |= !own && fatal;
        int weight = fatal ? Integer.MAX_VALUE : 1 + blow.hull();
        if (weight > peakWeight) {
            directly = blow.harm() == Event.Harm.SHELL || blasts == 0;
            setPeak(weight, tick, victim.position());
        }
    }

    private void noteBlast(Event.Blast blast, int tick) {
        if (weaponBlastDue) {
            weaponBlastDue = false;
            return;
        }
        blasts++;
        lastBlowTick = tick;
        if (peakWeight < 1) {
            setPeak(1, tick, blast.at());
        }
    }

    /** A miss is the peak only until something is hit. */
    private void noteMiss(ShotRecord shot) {
        NearestApproach miss = shot.miss();
        if (peakWeight > 0
                || shot.ending().reachedAShip()
                || shot.ending() == ShotRecord.Ending.ARMED
                || miss.gap() >= gap) {
            return;
        }
        gap = miss.gap();
        List<Vec3> path = pathEndingNear(shot.end());
        int nearest = IntStream.range(0, path.size())
                .boxed()
                .min(Comparator.comparingDouble(point -> path.get(point).distance(miss.at())))
                .orElseThrow();
        peakWeight = 0;
        peakTick = firedTick + nearest;
        peakPlace = miss.at();
        peakPath = List.copyOf(path.subList(0, nearest + 1));
    }

    private void setPeak(int weight, int tick, Vec3 place) {
        peakWeight = weight;
        peakTick = tick;
        peakPlace = place;
        peakPath = List.copyOf(pathEndingNear(place));
    }

    private List<Vec3> pathEndingNear(Vec3 place) {
        return paths.values().stream()
                .min(Comparator.comparingDouble(
                        path -> path.get(path.size() - 1).distance(place)))
                .orElse(leadPath);
    }
}
