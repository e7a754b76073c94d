package darkstar.client.input;

import darkstar.render3d.display.Gamepad;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** The gamepads: which of them is read, what has changed on each, and how far their sticks lean. */
final class Gamepads {
    /** A control counts as pressed above {@link #PRESS}, and as released below {@link #RELEASE}. */
    private static final float PRESS = 0.55f;

    private static final float RELEASE = 0.35f;
    private static final float DEAD_ZONE = 0.18f;

    /** One control of one pad, or of the keyboard if {@code pad} is negative. */
    record PadControl(int pad, KeyOrButton control) {}

    private static final List<KeyOrButton> CONTROLS = IntStream.range(0, KeyOrButton.PAD_NAMES.size())
            .mapToObj(code -> new KeyOrButton(true, code, 0))
            .toList();

    private final Set<PadControl> on = new LinkedHashSet<>();
    private List<Gamepad> pads = List.of();

    /** Sticks count for nothing until they have come back to rest. */
    private boolean sticksIgnored;

    /** With two pads or more, only this one is read. Below 0, all are. */
    int owner = -1;

    /** Reports each control that has gone down or up, including the release of every control of an unplugged pad. */
    void update(List<Gamepad> now, BiConsumer<PadControl, Boolean> changed) {
        for (int pad = 0; pad < Math.max(pads.size(), now.size()); pad++) {
            for (KeyOrButton control : CONTROLS) {
                PadControl one = new PadControl(pad, control);
                float strength = pad < now.size() ? control.strength(now.get(pad)) : 0;
                if (strength > PRESS && on.add(one) && isHeard(pad)) {
                    changed.accept(one, true);
                } else if (strength < RELEASE && on.remove(one)) {
                    changed.accept(one, false);
                }
            }
        }
        pads = now;
        sticksIgnored &= isLeaning();
    }

    int count() {
        return pads.size();
    }

    void ignoreSticks() {
        sticksIgnored = isLeaning();
    }

    /** The furthest that a stick leans in any of these directions, from 0 to 1. Buttons are ignored. */
    float lean(List<KeyOrButton> controls) {
        return sticksIgnored ? 0 : furthest(controls);
    }

    private boolean isLeaning() {
        return furthest(CONTROLS) > 0;
    }

    private float furthest(List<KeyOrButton> controls) {
        float most = 0;
        for (int pad = 0; pad < pads.size(); pad++) {
            for (KeyOrButton control : controls) {
                if (control.isLean() && isHeard(pad)) {
                    most = Math.max(most, (control.strength(pads.get(pad)) - DEAD_ZONE) / (1 - DEAD_ZONE));
                }
            }
        }
        return most;
    }

    private boolean isHeard(int pad) {
        return owner < 0 || pads.size() < 2 || pad == owner;
    }
}
