package darkstar.benchmarks;

import darkstar.core.content.Barrage;
import darkstar.core.content.Content;
import darkstar.core.content.MatchContent;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.rules.RuleValues;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.state.ArmedCarrier;
import darkstar.core.state.Keyframe;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Traits;
import java.util.List;

/** A real match, whose pilot waits in a barrage that fills the arena. */
final class MatchBullets implements Bullets {
    final Match match;

    MatchBullets(int bullets, int rocks, Traits more) throws Exception {
        this(bullets, rocks, more, 0.5);
    }

    /** {@code more} is what the bullets have beyond a straight course, and {@code grace} the seconds of safety after a hit. */
    MatchBullets(int bullets, int rocks, Traits more, double grace) throws Exception {
        Rules rules = RuleValues.of(new RulesReader(Content.builtIn()).classic())
                .set("ship.hull", 10_000)
                .set("ship.core_radius", 0.1)
                .set("rocks.count", rocks)
                .set("barrage.grace", grace)
                .set("barrage.seconds", 30)
                .set("barrage.bullet_limit", bullets)
                .toRules("Siege", "");
        Barrage fog = new Barrage("fog", "Fog", "", 1, FreeBullets.scattering(bullets, 110, 0.1, more));
        Setup setup = DuelMode.seeded(rules, 1, MatchContent.NONE.with(fog));
        Keyframe start = setup.opening();
        match = new Match(
                setup,
                start.changing(
                        start.active(),
                        pilot -> pilot.under(new ArmedCarrier(
                                fog.id(), pilot.position().times(-1).unitOr(Vec3.UP)))));
        match.submit(new Command.Begin());
        match.submit(new Command.Wait(Body.ticks(rules.barrage().seconds())));
        while (match.field().swarm().isFiring()) {
            match.step();
        }
    }

    @Override
    public void tick() {
        match.step();
    }

    @Override
    public List<Long> outcome() {
        return Bullets.outcomeOf(match.field().swarm());
    }
}
