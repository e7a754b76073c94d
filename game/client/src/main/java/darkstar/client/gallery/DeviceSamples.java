package darkstar.client.gallery;

import darkstar.core.content.Content;
import darkstar.core.content.MatchContent;
import darkstar.core.duel.DuelMode;
import darkstar.core.match.Command;
import darkstar.core.match.Setup;
import darkstar.core.rules.RuleValues;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.Recording;
import darkstar.core.save.SaveHeader;
import darkstar.core.state.ArmedCarrier;
import darkstar.core.state.Crate;
import darkstar.core.state.Device;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Pilot;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Authored starts for the gallery, with what a pilot may find at the start of a turn under the standard rules. */
final class DeviceSamples {
    private DeviceSamples() {}

    /** A mine, a well and a crate lie in view of the first pilot, whose ship has its shield. */
    static Recording amongDevices(Content content) {
        return opening(content, start -> {
            Pilot pilot = start.pilot(Side.P1);
            Vec3 ahead = pilot.aim().direction();
            Vec3 near = pilot.position().plus(ahead, 70);
            List<Device> devices = List.of(
                    new Device(
                            start.nextSerial(),
                            Device.Kind.MINE,
                            Side.P2,
                            near.plus(ahead.right(), -70).plus(ahead, -30),
                            "mine",
                            1,
                            0),
                    new Device(
                            start.nextSerial() + 1,
                            Device.Kind.WELL,
                            Side.P1,
                            near.plus(ahead.right(), 20),
                            "well",
                            0,
                            40_000));
            return start.withDevices(
                    devices,
                    new Crate(near.plus(ahead.right(), 42).plus(ahead, -20).plus(Vec3.UP, -12), "seeker"));
        });
    }

    /** The first pilot has a bomb, and sets it off once a barrage has opened. */
    static Recording bombing(Content content) {
        Recording opening = opening(
                content,
                start -> start.changing(
                        Side.P1,
                        pilot -> new Pilot(
                                pilot.position(),
                                pilot.aim(),
                                pilot.hull(),
                                pilot.fuel(),
                                pilot.scrap(),
                                List.of(),
                                List.of(),
                                List.of(new ArmedCarrier(
                                        content.arsenal().barrages().get(0).id(),
                                        pilot.aim().direction())),
                                List.of(),
                                pilot.tally(),
                                false,
                                List.of(),
                                new RulesReader(content).standard().barrage().bombGrazes())));
        List<Command> commands =
                List.of(new Command.Begin(), new Command.Wait(70), new Command.Bomb(), new Command.Wait(60));
        return new Recording(
                opening.header(), List.of(), new RecordedTurn(opening.current().start(), commands, null));
    }

    private static Recording opening(Content content, UnaryOperator<Keyframe> change) {
        MatchContent arsenal = content.arsenal();
        Rules rules = RuleValues.of(new RulesReader(content).standard())
                .set("weapon.draft", 0)
                .toRules("Gallery", "");
        Setup setup = new Setup(
                        new DuelMode(arsenal.arenas().subList(0, 1), arsenal.weapons()),
                        rules,
                        3,
                        Side.P1,
                        arsenal.barrages(),
                        List.of())
                .flying(Stream.of("tortoise", "heron")
                        .map(id -> content.ship(id).orElseThrow().type())
                        .toList())
                .startingFrom(change);
        return Recording.opening(SaveHeader.now(setup, SampleMatches.PLAYERS));
    }
}
