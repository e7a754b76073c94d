package darkstar.tests.architecture.violations.core.bot;

import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.save.Recording;
import darkstar.core.save.Session;
import darkstar.danmaku.BulletField;
import darkstar.danmaku.Rehearsal;
import darkstar.danmaku.pattern.Pattern;
import darkstar.ecs.World;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Each method would let a bot see what is to come. */
public final class PlaysAhead {
    Match constructor(Setup setup) {
        return new Match(setup);
    }

    Function<Setup, Match> constructorReference() {
        return Match::new;
    }

    BiFunction<Pattern, Rehearsal.Conditions, Rehearsal> rehearsalReference() {
        return Rehearsal::new;
    }

    Object bulletField(World world) {
        return new BulletField(world, 1, 1);
    }

    Object throughAFactory(Recording past) {
        return Session.unsaved(past);
    }

    Runnable stepReference(Match match) {
        return match::step;
    }
}
