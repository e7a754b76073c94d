package darkstar.client.cli;

import darkstar.client.app.UserFolders;
import darkstar.client.packs.PackCheckLevel;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.TextSanitiser;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import darkstar.core.state.Aim;
import darkstar.core.state.Keyframe;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.core.state.StarRelativeAim;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "try",
        description =
                "Fires each aim as the first shot of each seed's match, from the untouched opening. Needs no display.")
final class ArenaTryCommand extends ReportingCommand {
    private static final int MOST_AIMS = 20_000;

    @Option(names = "--rules", paramLabel = "R", description = MatchOptions.RULES)
    private String rules = ArenaCommand.USUAL_RULES;

    @Mixin
    private final ArenaOption arena = new ArenaOption();

    @Option(names = "--seed", paramLabel = "N", description = "The first match's seed. Default: ${DEFAULT-VALUE}.")
    private long seed = 1;

    @Option(names = "--matches", paramLabel = "N", description = "How many. Default: ${DEFAULT-VALUE}.")
    private int matches = 1;

    @Mixin
    private final WeaponOption weapon = new WeaponOption();

    @Option(
            names = "--aim",
            paramLabel = "RIGHT,UP,POWER",
            required = true,
            description = "Degrees to the right of the star, degrees above the level, and power. It may be repeated.")
    private List<String> aims = new ArrayList<>();

    private record Line(long seed, String arena, List<Float> aim, boolean direct, int damage, float miss, int ticks) {}

    @Override
    public Integer call() throws BadInputException {
        SeedRangeOptions.requireFewEnough(matches);

        if (aims.size() > MOST_AIMS) {
            throw new BadInputException("--aim is given " + aims.size() + " times; give it at most " + MOST_AIMS);
        }
        Content content = UserFolders.find().content(PackCheckLevel.PLAY);
        ArenaOption.Choice chosen = weapon.applyTo(arena.applyTo(new RulesReader(content).read(rules), content));
        List<StarRelativeAim> parsed = new ArrayList<>();
        for (String aim : aims) {
            parsed.add(parse(aim, chosen.rules().shell()));
        }
        for (int i = 0; i < matches && isOutputOpen(); i++) {
            Setup setup = chosen.setup(seed + i);
            Keyframe opening = setup.opening();
            parsed.parallelStream()
                    .map(aim -> fire(setup, opening, aim))
                    .toList()
                    .forEach(this::print);
        }
        return ExitCode.DONE;
    }

    private static StarRelativeAim parse(String text, Rules.Shell rules) throws BadInputException {
        String given = TextSanitiser.shorten(TextSanitiser.oneLine("--aim=" + text), 60);
        List<Float> numbers;
        try {
            numbers = Stream.of(text.split(",", -1)).map(Float::valueOf).toList();
        } catch (NumberFormatException e) {
            numbers = List.of();
        }
        if (numbers.size() != 3) {
            throw new BadInputException(given + " is not three numbers; give it like --aim=-45,2.5,60");
        }
        StarRelativeAim aim = new StarRelativeAim(numbers.get(0), numbers.get(1), numbers.get(2));
        if (!new Aim(aim.right(), aim.up(), aim.power()).isLegal(rules)) {
            throw new BadInputException(given + " is out of range; use -180 to 180 for RIGHT, -89 to 89 for UP, and "
                    + rules.minPower() + " to " + rules.maxPower() + " for POWER");
        }
        return aim;
    }

    private Line fire(Setup setup, Keyframe opening, StarRelativeAim aim) {
        Match match = new Match(setup, opening);
        Side shooter = match.active();
        List<ShotRecord> ended = new ArrayList<>();
        List<Integer> lost = new ArrayList<>();
        match.listen(event -> {
            if (event instanceof Event.ShotEnded shot) {
                ended.add(shot.trail());
            } else if (event instanceof Event.WeaponEnded shot) {
                ended.add(shot.shot());
            } else if (event instanceof Event.Damaged hit && hit.side() != shooter) {
                lost.add(hit.hull());
            }
        });
        match.play(new darkstar.core.match.Command.Begin());
        match.play(new darkstar.core.match.Command.Fire(
                aim.from(match.pilot(shooter).position(), setup.rules().shell()), null, weapon.weaponId()));
        while (match.awaitsPress()) {
            match.play(new darkstar.core.match.Command.Coast(1));
        }
        boolean direct = ended.stream().anyMatch(shot -> shot.ending() == ShotRecord.Ending.HIT);
        float miss = ended.stream()
                .map(shot -> shot.miss().gap())
                .min(Float::compare)
                .orElseThrow();
        return new Line(
                setup.seed(),
                setup.mode().arena().map(ArenaPlan::id).orElse(ArenaPlan.CLASSIC),
                List.of(aim.right(), aim.up(), aim.power()),
                direct,
                lost.stream().mapToInt(Integer::intValue).sum(),
                direct ? 0 : Math.round(100 * miss) / 100f,
                ended.get(0).ticks());
    }

    private void print(Line line) {
        tell(TextSanitiser.oneLine("seed " + line.seed() + ", in " + line.arena() + ", aim " + line.aim() + ": "
                + (line.direct() ? "a hit" : "missed by " + line.miss()) + " and took " + line.damage() + " hull, in "
                + line.ticks() + " ticks"));
        report(line);
    }
}
