package darkstar.client.input;

import darkstar.render3d.display.Gamepad;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** The gamepads: which of them is read, what has changed on each, and how far their sticks lean. */
final class Gamepads {
    /** A control counts as pressed above {@link #PRESS}, and as released below {@link #RELEASE}. */
    private static final float PRESS = 0.55f;

    private static final float RELEASE = 0.35f;

    /** XInput's advice for worn sticks. */
    private static final float LEFT_DEAD_ZONE = 0.24f;

    private static final float RIGHT_DEAD_ZONE = 0.265f;

    /** An ignored lean that grows by this much is a fresh push. */
    private static final float FRESH_PUSH = 0.25f;

    /** One control of one pad, or of the keyboard if {@code pad} is negative. */
    record PadControl(int pad, KeyOrButton control) {}

    private static final List<KeyOrButton> CONTROLS = IntStream.range(0, KeyOrButton.PAD_NAMES.size())
            .mapToObj(code -> new KeyOrButton(true, code, 0))
            .toList();

    private final Set<PadControl> on = new LinkedHashSet<>();
    private List<Gamepad> pads = List.of();

    /** The directions that count for nothing until they come to rest or are pushed afresh, and how far each leaned. */
    private final Map<PadControl, Float> ignored = new HashMap<>();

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
        ignored.entrySet().removeIf(was -> lean(was.getKey()) == 0 || lean(was.getKey()) > was.getValue() + FRESH_PUSH);
    }

    int count() {
        return pads.size();
    }

    /** Ignores each direction in which a stick leans now. The others still work, so a stick that never rests costs nothing. */
    void ignoreSticks() {
        for (int pad = 0; pad < pads.size(); pad++) {
            for (KeyOrButton control : CONTROLS) {
                PadControl one = new PadControl(pad, control);
                if (lean(one) > 0) {
                    ignored.put(one, lean(one));
                }
            }
        }
    }

    /** The furthest that a stick leans in any of these directions, from 0 to 1. Buttons are ignored. */
    float lean(List<KeyOrButton> controls) {
        float most = 0;
        for (int pad = 0; pad < pads.size(); pad++) {
            for (KeyOrButton control : controls) {
                PadControl one = new PadControl(pad, control);
                if (isHeard(pad) && !ignored.containsKey(one)) {
                    most = Math.max(most, lean(one));
                }
            }
        }
        return most;
    }

    /** From 0 at the edge of the dead zone to 1. It is 0 for a button, and for an unplugged pad. */
    private float lean(PadControl one) {
        if (!one.control().isLean() || one.pad() >= pads.size()) {
            return 0;
        }
        float deadZone = one.control().isOfLeftStick() ? LEFT_DEAD_ZONE : RIGHT_DEAD_ZONE;
        return Math.max(0, (one.control().strength(pads.get(one.pad())) - deadZone) / (1 - deadZone));
    }

    private boolean isHeard(int pad) {
        return owner < 0 || pads.size() < 2 || pad == owner;
    }
}
