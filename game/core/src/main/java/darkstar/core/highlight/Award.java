package darkstar.core.highlight;

import darkstar.core.state.Side;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * A title that a pilot earned in a match.
 *
 * @param detail the figure that earned it, in words
 */
public record Award(String name, Side side, String detail) {
    /** The awards that a match's moments earn, the rarest first. */
    public static List<Award> from(List<Moment> moments) {
        return Stream.of(
                        most(moments, Moment.Figures::ownDamage)
                                .map(moment -> new Award(
                                        "Best own goal",
                                        moment.side(),
                                        moment.figures().ownDamage() + " hull, self-inflicted")),
                        most(moments, figures -> figures.blasts() - 1)
                                .map(moment -> new Award(
                                        "Longest chain",
                                        moment.side(),
                                        moment.figures().blasts() + " rocks from one shot")),
                        most(moments, Moment.Figures::flightTicks)
                                .map(moment -> new Award(
                                        "Longest flight",
                                        moment.side(),
                                        MomentWords.seconds(moment.figures().flightTicks()) + " seconds to a hit")),
                        most(moments, figures -> figures.gap() > 0 ? 1 / figures.gap() : 0)
                                .map(Award::closestShave),
                        most(moments, figures -> figures.tricks().size())
                                .map(moment -> new Award(
                                        "Show-off",
                                        moment.side(),
                                        MomentWords.tricks(moment.figures().tricks()))),
                        most(moments, Moment.Figures::damage)
                                .map(moment -> new Award(
                                        "Heaviest blow",
                                        moment.side(),
                                        moment.figures().damage() + " hull in one shot")))
                .flatMap(Optional::stream)
                .toList();
    }

    /** It goes to whoever was missed. */
    private static Award closestShave(Moment moment) {
        boolean bullet = moment.kind() == Moment.Kind.DODGE;
        return new Award(
                "Closest shave",
                bullet ? moment.side() : moment.side().rival(),
                (bullet ? "a bullet" : "a shell") + " missed by "
                        + MomentWords.gap(moment.figures().gap()));
    }

    /** The moment with the most of something, if any has some. */
    private static Optional<Moment> most(List<Moment> moments, ToDoubleFunction<Moment.Figures> measure) {
        return moments.stream()
                .filter(moment -> measure.applyAsDouble(moment.figures()) > 0)
                .max(Comparator.comparingDouble(moment -> measure.applyAsDouble(moment.figures())));
    }
}
