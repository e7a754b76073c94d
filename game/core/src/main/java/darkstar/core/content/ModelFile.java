package darkstar.core.content;

import darkstar.danmaku.math.Vec3;
import java.util.List;
import java.util.Locale;

/**
 * A pack's model, and how it lies in its file.
 *
 * @param front the direction of its nose
 * @param up the direction of its top, square to {@code front}
 * @param centred whether its middle is moved to the origin, or its own origin is kept
 */
public record ModelFile(Asset file, Vec3 front, Vec3 up, boolean centred) {
    private static final List<String> AXES = List.of("x", "y", "z");

    static ModelFile read(TomlFields entry, Asset file, boolean usuallyCentred) {
        Vec3 front = direction(entry, "front", "-z");
        Vec3 up = direction(entry, "up", front.y() == 0 ? "+y" : "+z");
        if (front.dot(up) != 0) {
            entry.report("up", "up and front lie on one axis; give up another");
        }
        return new ModelFile(file, front, up, entry.flag("centre", usuallyCentred));
    }

    private static Vec3 direction(TomlFields entry, String key, String otherwise) {
        String word = entry.text(key, 40, otherwise).toLowerCase(Locale.ROOT).replace('−', '-');
        int axis = AXES.indexOf(word.replaceFirst("^[+-]", ""));
        if (axis < 0) {
            entry.report(key, "\"" + word + "\" is not one of +x, -x, +y, -y, +z, -z");
        }
        float sign = word.startsWith("-") ? -1 : 1;
        return new Vec3(axis == 0 ? sign : 0, axis == 1 ? sign : 0, axis == 2 ? sign : 0);
    }
}
