package darkstar.tests.architecture.violations.client.scene;

import darkstar.core.bot.Bot;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.save.Playback;
import darkstar.core.save.Session;
import darkstar.ecs.FloatField;
import darkstar.ecs.IntField;
import darkstar.ecs.Schedule;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongConsumer;

/** Each method is one way for the picture to change a match. */
public final class ChangesTheMatch {
    void step(Match match) {
        match.step();
    }

    Function<Command, Object> submitReference(Match match) {
        return match::submit;
    }

    Object play(Match match, Command command) {
        return match.play(command);
    }

    Object sessionSubmit(Session session, Command command) {
        return session.submit(command);
    }

    Function<Command, Object> sessionReference(Session session) {
        return session::submit;
    }

    boolean playbackStep(Playback playback) {
        return playback.step();
    }

    void playbackRunTo(Playback playback) {
        playback.runTo(1);
    }

    void playOut(Match match) {
        Bot.playOut(List.of(), match, command -> match.check(command));
    }

    void worldSet(World world, FloatField field) {
        world.set(0, field, 1);
    }

    LongConsumer worldReference(World world) {
        return world::destroy;
    }

    void rawFloats(Table table, FloatField field) {
        table.floats(field)[0] = 1;
    }

    Function<IntField, int[]> rawIntsReference(Table table) {
        return table::ints;
    }

    void systems(Schedule schedule) {
        schedule.run();
    }
}
