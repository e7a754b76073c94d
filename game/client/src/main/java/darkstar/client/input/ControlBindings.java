package darkstar.client.input;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.lwjgl.system.Platform;

/**
 * One player's controls.
 *
 * @param sensitivity what the speed of aiming is multiplied by
 * @param keys the key bindings that differ from the defaults; {@code pad} is the same for the gamepad
 */
public record ControlBindings(
        float sensitivity,
        boolean invertX,
        boolean invertY,
        Map<Action, KeyOrButton> keys,
        Map<Action, KeyOrButton> pad) {
    public static final float LEAST_SENSITIVITY = 0.2f;
    public static final float MOST_SENSITIVITY = 3;
    public static final ControlBindings USUAL = new ControlBindings(1, false, false, Map.of(), Map.of());

    public ControlBindings {
        if (!(sensitivity >= LEAST_SENSITIVITY && sensitivity <= MOST_SENSITIVITY)) {
            throw new IllegalArgumentException("sensitivity must be from 0.2 to 3");
        }
        keys = Collections.unmodifiableSortedMap(new TreeMap<>(Map.copyOf(keys)));
        pad = Collections.unmodifiableSortedMap(new TreeMap<>(Map.copyOf(pad)));
        if (keys.values().stream().anyMatch(KeyOrButton::onPad)
                || !pad.values().stream().allMatch(KeyOrButton::onPad)) {
            throw new IllegalArgumentException("a pad's controls start with \"Pad \", and go under pad");
        }
    }

    /** Unknown actions are skipped, since a later version may have written them. */
    @JsonCreator
    static ControlBindings read(
            @JsonProperty("sensitivity") float sensitivity,
            @JsonProperty("invert_x") boolean invertX,
            @JsonProperty("invert_y") boolean invertY,
            @JsonProperty("keys") Map<String, KeyOrButton> keys,
            @JsonProperty("pad") Map<String, KeyOrButton> pad) {
        return new ControlBindings(sensitivity, invertX, invertY, byAction(keys), byAction(pad));
    }

    private static Map<Action, KeyOrButton> byAction(Map<String, KeyOrButton> written) {
        Map<String, KeyOrButton> byName = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        byName.putAll(written);
        return Stream.of(Action.values())
                .filter(action -> byName.containsKey(action.toString()))
                .collect(Collectors.toMap(action -> action, action -> byName.get(action.toString())));
    }

    /** The controls bound to an action. Prompts name the first. */
    public List<KeyOrButton> of(Action action, boolean onPad) {
        return of(action, onPad, Platform.get());
    }

    /** A second key gives way to a stored binding. On a Mac it comes first, as the function key needs Fn. */
    List<KeyOrButton> of(Action action, boolean onPad, Platform platform) {
        KeyOrButton chosen = (onPad ? pad : keys).get(action);
        if (chosen != null) {
            return List.of(chosen);
        }
        List<KeyOrButton> usual = action.takesAFreeControl() ? firstFree(action, onPad) : action.usual(onPad);
        return action.secondKey()
                .filter(second -> !onPad && isFree(second, action))
                .map(second ->
                        platform == Platform.MACOSX ? List.of(second, usual.get(0)) : List.of(usual.get(0), second))
                .orElse(usual);
    }

    /** With none free, the action has no gamepad control, or its first key, which is then shown as a conflict. */
    private List<KeyOrButton> firstFree(Action action, boolean onPad) {
        for (KeyOrButton control : action.usual(onPad)) {
            if (isFree(control, action)) {
                return List.of(control);
            }
        }
        return onPad ? List.of() : action.usual(false).subList(0, 1);
    }

    /** Whether no stored binding uses the control in the parts of the game where the action works. */
    private boolean isFree(KeyOrButton control, Action action) {
        KeyOrButton focus = of(Action.FOCUS, control.onPad()).get(0);
        return (control.onPad() ? pad : keys)
                .entrySet().stream()
                        .noneMatch(other -> action.meets(other.getKey())
                                && other.getValue().whileHolding(focus).equals(control.whileHolding(focus)));
    }

    /** A copy in which this control replaces the action's other controls on the same device. */
    public ControlBindings binding(Action action, KeyOrButton control) {
        Map<Action, KeyOrButton> changed = new TreeMap<>(control.onPad() ? pad : keys);
        changed.put(action, control);
        return new ControlBindings(
                sensitivity, invertX, invertY, control.onPad() ? keys : changed, control.onPad() ? changed : pad);
    }

    public ControlBindings aiming(float newSensitivity, boolean newInvertX, boolean newInvertY) {
        return new ControlBindings(newSensitivity, newInvertX, newInvertY, keys, pad);
    }

    /** The other actions that the same press would trigger in the same part of the game. */
    public List<Action> conflicts(Action action, boolean onPad) {
        return Stream.of(Action.values())
                .filter(other -> action.meets(other)
                        && !Collections.disjoint(inFineFlight(action, onPad), inFineFlight(other, onPad)))
                .toList();
    }

    /** The controls as they are pressed with Focus held, so that Shift+W is found to clash with W. */
    private List<KeyOrButton> inFineFlight(Action action, boolean onPad) {
        KeyOrButton focus = of(Action.FOCUS, onPad).get(0);
        return of(action, onPad).stream()
                .map(control -> control.whileHolding(focus))
                .toList();
    }

    /** The actions for a press, preferring the bindings that use the most of the held modifiers. So Ctrl+F is not also F, while Shift and W still fly. */
    List<Action> actions(KeyOrButton pressed) {
        List<Action> found = new ArrayList<>();
        int most = 0;
        for (Action action : Action.values()) {
            for (KeyOrButton bound : of(action, pressed.onPad())) {
                int count = Integer.bitCount(bound.modifiers());
                if (bound.code() == pressed.code()
                        && (bound.modifiers() & ~pressed.modifiers()) == 0
                        && count >= most) {
                    if (count > most) {
                        found.clear();
                    }
                    most = count;
                    found.add(action);
                }
            }
        }
        // Bindings that were stored before this action existed may have given its usual control to another.
        Action recall = Action.RECALL_AIM;
        if (!(pressed.onPad() ? pad : keys).containsKey(recall)
                && found.stream().anyMatch(recall::meets)) {
            found.remove(recall);
        }
        return found;
    }
}
