package darkstar.core.rules;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rules that are each in range but cannot hold together. The message says what to change. */
public record RuleConflict(List<RuleDeclaration> keys, String message) {
    /** The conflicts among these values. With none, the rules give a playable match. */
    public static List<RuleConflict> in(RuleValues sheet) {
        return Stream.of(
                        atLeast(sheet, "shell.max_power", "shell.min_power"),
                        atLeast(sheet, "ship.radius", "ship.core_radius"),
                        atLeast(sheet, "arena.radius", "arena.ship_distance"),
                        atLeast(sheet, "arena.ship_distance", "star.radius", "star.clearance", "ship.radius"),
                        atLeast(sheet, "rocks.large_radius", "rocks.small_radius"),
                        atLeast(sheet, "rocks.outer_orbit", "rocks.inner_orbit"),
                        atLeast(sheet, "rocks.inner_orbit", "star.radius", "rocks.large_radius"))
                .flatMap(Optional::stream)
                .toList();
    }

    private static Optional<RuleConflict> atLeast(RuleValues sheet, String... paths) {
        List<RuleDeclaration> keys = Stream.of(paths)
                .map(path -> RuleDeclaration.named(path).orElseThrow())
                .toList();
        RuleDeclaration larger = keys.get(0);
        List<RuleDeclaration> parts = keys.subList(1, keys.size());
        double sum = (float) parts.stream().mapToDouble(sheet::get).sum();
        if (sheet.get(larger) >= sum) {
            return Optional.empty();
        }
        String others = parts.stream().map(RuleDeclaration::path).collect(Collectors.joining(" + "));
        return Optional.of(new RuleConflict(
                keys,
                larger.path() + " (" + larger.format(sheet.get(larger)) + ") must be at least " + others + " ("
                        + larger.format(sum) + "); raise the one or lower the other"));
    }
}
