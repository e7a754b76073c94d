package darkstar.client.ui;

import darkstar.core.content.Manifest;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Formats counts, numbers and titles in English. */
public final class EnglishText {
    private EnglishText() {}

    /** Such as "1 shot" or "3 shots". */
    public static String count(long number, String noun) {
        return number(number) + " " + noun + (number == 1 ? "" : "s");
    }

    /** Such as "1 ship, 2 barrages". */
    public static String contents(Manifest pack) {
        String all = Stream.of(
                        count(pack.ships().size(), "ship"),
                        count(pack.weapons().size(), "weapon"),
                        count(pack.barrages().size(), "barrage"),
                        count(pack.presets().size(), "preset"),
                        count(pack.arenas().size(), "arena"),
                        count(pack.stages().size(), "stage"),
                        count(pack.bosses().size(), "boss model"),
                        count(
                                pack.faces().stream()
                                        .mapToInt(face -> face.trials().size())
                                        .sum(),
                                "trial"),
                        count(pack.sounds().size(), "sound"),
                        count(pack.atlases().size(), "sprite sheet"),
                        count(pack.backdrops().size(), "backdrop"),
                        count(pack.effects().size(), "effect"))
                .filter(part -> !part.startsWith("0 "))
                .collect(Collectors.joining(", "));
        return all.isEmpty() ? "nothing in it" : all;
    }

    /** Such as "Fan, Nova and Slug". */
    public static String list(List<String> items) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    /** Such as "12,500". */
    public static String number(long number) {
        return Math.abs(number) < 1000 ? Long.toString(number) : String.format(Locale.ROOT, "%,d", number);
    }

    /** Such as "12.5", for a value that is not negative. A formatter would make much garbage in every frame. */
    public static String tenths(float value) {
        int tenths = Math.round(10 * value);
        return tenths / 10 + "." + tenths % 10;
    }

    /** Such as "Pulse every" from "pulse_every". */
    public static String title(Object name) {
        String text = name.toString().replace('_', ' ');
        return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }
}
