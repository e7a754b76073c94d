package darkstar.core.bot;

import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.ShipStats;
import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.core.state.CelestialBody;
import darkstar.core.state.Device;
import darkstar.core.state.Pilot;
import darkstar.core.state.Rock;
import darkstar.core.state.Side;
import darkstar.core.state.Star;
import darkstar.danmaku.math.Dice;
import darkstar.danmaku.math.Vec3;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a bot sees as it makes one decision, and the estimates by which it compares choices. Worth is counted in hull
 * points.
 */
final class DecisionContext {
    /** Over a match, about this share of shots hit the rival. */
    static final float HIT_RATE = 0.3f;

    /** About how many times more hull a shot takes where there are weapons and bursts. */
    static final float WITH_WEAPONS = 1.8f;

    final Match match;
    final Rules rules;
    final BotSkill skill;
    final Side side;
    final Pilot self;
    final Pilot rival;
    final ShipStats loadout;
    final Star star;
    final List<Rock> rocks;
    final List<CelestialBody> bodies;
    final List<Device> devices;

    /** The rocks, and the devices that would stop a shot short of the rival. */
    final List<Rock> obstacles;

    final Dice dice;

    private Optional<AimSolver.Solution> bestShot = Optional.empty();
    private boolean searched;
    private final Map<Side, AimSolver> solvers = new EnumMap<>(Side.class);

    DecisionContext(Match match, BotSkill skill) {
        this.match = match;
        this.skill = skill;
        rules = match.setup().rules();
        side = match.active();
        self = match.pilot(side);
        rival = match.pilot(side.rival());
        loadout = match.loadout(side);
        star = match.keyframe().star();
        rocks = match.field().rocks();
        bodies = match.field().bodies();
        devices = match.field().devices();
        obstacles = Stream.concat(
                        rocks.stream(),
                        devices.stream()
                                .filter(device -> device.kind() == Device.Kind.WELL || device.owner() != side)
                                .map(device -> new Rock(
                                        device.serial(), device.position(), device.kind().radius, false, Vec3.ZERO)))
                .toList();
        dice = new Dice(match.setup().seed(), "bot", ((long) match.keyframe().turn() << 32) + match.turnTicks());
    }

    boolean isLegal(Command command) {
        return match.check(command).isEmpty();
    }

    /** How near the rival's centre a plain shell must pass. */
    float reach() {
        return rules.ship().radius() + loadout.shellRadius();
    }

    /** An aim with a random error of {@code error} degrees. */
    Aim erring(Aim ideal, float error) {
        return Aim.clamped(
                ideal.yaw() + dice.bell() * error,
                ideal.pitch() + dice.bell() * error,
                ideal.power() * (1 + dice.bell() * error * BotSkill.POWER_A_DEGREE),
                rules.shell());
    }

    boolean pulseFollows() {
        return star.quietTurns() + 1 >= rules.star().pulseEvery();
    }

    /** The rival gains the same short range, unless a pulse parts the ships or these shots wreck them first. */
    boolean isSafeToCloseIn(int shots) {
        return pulseFollows() || rival.hull() <= shots * loadout.shellDamage();
    }

    /** A pulse clears a mine, unless one of these later shots of the turn sets it off first. */
    boolean canUseAMine(int laterShots) {
        return laterShots > 0 || !pulseFollows();
    }

    /** The distance that the remaining fuel allows. */
    float range() {
        return self.fuel() * loadout.rangePerFuel();
    }

    /** The worth of the fuel that a flight burns. Fuel that a pulse is about to replace is nearly free. */
    float priceOfFlying(float distance) {
        boolean free = pulseFollows() && rules.star().pulseRefuels();
        return distance * rules.shell().damage() * (free ? 0.0005f : 0.003f);
    }

    /** About how many more turns each pilot will have. */
    float turnsLeft() {
        Rules.Star pulses = rules.star();
        float lossARound = 2f * pulses.pulseDamage() / pulses.pulseEvery()
                + rules.turn().shots()
                        * rules.shell().damage()
                        * HIT_RATE
                        * (rules.weapon().areUsed() ? WITH_WEAPONS : 1);
        float untilImplosion = (pulses.pulsesToImplosion() - star.pulses()) * pulses.pulseEvery() / 2f;
        return Math.min(untilImplosion, Math.min(self.hull(), rival.hull()) / Math.max(1, lossARound));
    }

    /** Degrees by which a first shot is off. A longer preview leaves less to guess. */
    float misjudgement() {
        return skill.minimumError()
                + (skill.misjudgement() - skill.minimumError()) * Math.max(0, 1.5f * (1 - loadout.preview()));
    }

    /** The likeliest shot at the rival from here. */
    Optional<AimSolver.Solution> bestShot() {
        if (!searched) {
            searched = true;
            bestShot = solver(side).likeliest(skill.powers(), misjudgement(), obstacles);
        }
        return bestShot;
    }

    /** The solver for one side's shots at the other, with both where they are now. */
    AimSolver solver(Side shooter) {
        return solvers.computeIfAbsent(
                shooter,
                each -> AimSolver.between(
                        match,
                        each,
                        match.pilot(each).position(),
                        match.pilot(each.rival()).position()));
    }

    /** A shot at the rival. Where the rules have them, it counts the burst, the scrap that a hit pays, and a weapon in the hold. */
    float worthOfAShot() {
        float chance = bestShot().map(AimSolver.Solution::chance).orElse(0f);
        if (chance == 0 || rules.shell().burst() == 0) {
            return chance * loadout.shellDamage();
        }
        float netScrap = rules.shell().hitScrap() - rules.shell().hurtScrap();
        return ShotValueEstimator.atChance(this, chance).ofPlainShell()
                * (match.weapons().isEmpty() ? 1 : WITH_WEAPONS)
                * (1 + netScrap * ShoppingTactics.worthOfScrap(this));
    }
}
