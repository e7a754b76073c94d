package darkstar.client.input;

import darkstar.render3d.display.Gamepad;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** The gamepads: which of them is heard, what has changed on each, and how far their sticks lean. */
final class Gamepads {
    /** A control is pressed past the first, and released below the second. */
    private static final float PRESS = 0.55f;

    private static final float RELEASE = 0.35f;
    private static final float DEAD_ZONE = 0.18f;

    /** One control of one pad. */
    record Switch(int pad, KeyOrButton control) {}

    private static final List<KeyOrButton> CONTROLS = IntStream.range(0, KeyOrButton.PAD_NAMES.size())
            .mapToObj(code -> new KeyOrButton(true, code, 0))
            .toList();

    private final Set<Switch> on = new LinkedHashSet<>();
    private List<Gamepad> pads = List.of();

    /** Sticks count for nothing until they have come back to rest. */
    private boolean sticksIgnored;

    /** With two pads or more, only this one is heard. Below 0, all are. */
    int owner = -1;

    /** Reports each control that has gone down or up, which for a pad that was pulled out is all of its own. */
    void update(List<Gamepad> now, BiConsumer<Switch, Boolean> changed) {
        for (int pad = 0; pad < Math.max(pads.size(), now.size()); pad++) {
            for (KeyOrButton control : CONTROLS) {
                Switch one = new Switch(pad, control);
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

    /** From 0 to 1, for whichever of these are ways of a stick. */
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
