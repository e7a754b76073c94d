package darkstar.client.hud;

import darkstar.client.ui.EnglishText;
import darkstar.core.state.Aim;
import darkstar.danmaku.math.Trig;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The figures of an aim, in words. */
final class AimText {
    /** Anything less is shown as 0.0. */
    private static final float LEAST = 0.05f;

    private AimText() {}

    static String sideways(float right) {
        return EnglishText.tenths(Math.abs(right)) + (right < 0 ? "° left" : "° right");
    }

    static String tilt(float up) {
        return Math.abs(up) < LEAST ? "level" : EnglishText.tenths(Math.abs(up)) + (up < 0 ? "° down" : "° up");
    }

    static String power(float power) {
        return EnglishText.tenths(power).replace(".0", "");
    }

    /** Such as "2.5° left, 4 more power". Empty if the two aims read alike. */
    static String change(Aim from, Aim to) {
        float right = Trig.wrap(to.yaw() - from.yaw());
        float up = to.pitch() - from.pitch();
        float more = to.power() - from.power();
        return Stream.of(
                        Math.abs(right) < LEAST ? "" : sideways(right),
                        Math.abs(up) < LEAST ? "" : tilt(up),
                        Math.abs(more) < LEAST
                                ? ""
                                : power(Math.abs(more)) + (more < 0 ? " less power" : " more power"))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
    }
}
