package darkstar.client.input;

import static java.util.Objects.requireNonNull;

import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.display.Gamepad;
import darkstar.render3d.display.InputListener;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What the player is doing in this frame. A frame takes at most one press from the queue, so that quick taps keep their
 * order and none is lost, however slowly frames come.
 */
public final class Input implements InputListener {
    private static final float SECONDS_BEFORE_REPEATING = 0.4f;
    private static final float SECONDS_BETWEEN_REPEATS = 0.09f;

    /** A stick's lean is rounded to steps, so that small tremors do not split one command into many. */
    private static final float STICK_STEPS = 8;

    private static final int KEYBOARD = -1;

    private final Function<KeyOrButton, String> labeller;

    /** Cached labels. Every key press clears them, since it may have changed the keyboard layout. */
    private final Map<KeyOrButton, String> labels = new HashMap<>();

    private final MouseState pointer = new MouseState();
    private final Gamepads pads = new Gamepads();

    /** Pending input events. Each applies itself, and returns whether a frame must see it before the next event is applied. */
    private final Queue<BooleanSupplier> queue = new ArrayDeque<>();

    /** The actions that each held control was bound to when it went down. */
    private final Map<Gamepads.PadControl, List<Action>> down = new LinkedHashMap<>();

    private final Set<Action> held = EnumSet.noneOf(Action.class);
    private final Set<Action> pressed = EnumSet.noneOf(Action.class);
    private final Set<Action> repeated = EnumSet.noneOf(Action.class);
    private final TextInput text;
    private final List<String> droppedPaths = new ArrayList<>();

    private List<ControlBindings> players = List.of(ControlBindings.USUAL, ControlBindings.USUAL);
    private Side pilot = Side.P1;
    private List<Gamepad> lastPads = List.of();
    private @Nullable Consumer<KeyOrButton> captureListener;
    private Gamepads.@Nullable PadControl repeating;
    private float untilRepeat;
    private int modifiers;
    private boolean onPad;
    private boolean anyPress;
    private boolean lostFocus;
    private float pixelsAUnit = 1;

    /** {@code layout} says what is printed on a key, where that is known. */
    public Input(IntFunction<Optional<String>> layout) {
        labeller = control -> control.label(layout);
        text = new TextInput(layout);
    }

    public void beginFrame(float scale, float seconds) {
        pixelsAUnit = scale;
        pressed.clear();
        repeated.clear();
        text.beginFrame();
        anyPress = false;
        lostFocus = false;
        pointer.beginFrame();
        boolean full = false;
        while (!full && !queue.isEmpty()) {
            full = queue.remove().getAsBoolean();
        }
        pointer.steps.advance(pointer.wheel, seconds);
        untilRepeat -= seconds;
        if (repeating != null && untilRepeat <= 0) {
            untilRepeat = SECONDS_BETWEEN_REPEATS;
            repeated.addAll(down.getOrDefault(repeating, List.of()));
        }
    }

    public void setControls(List<ControlBindings> eachSides) {
        players = eachSides;
    }

    /** Chooses whose bindings apply. If {@code alone}, and each side has a pad, the other side's pad is ignored. */
    public void usePilot(Side side, boolean alone) {
        pilot = side;
        pads.owner = alone ? side.index() : -1;
    }

    public ControlBindings controls() {
        return pilot.of(players);
    }

    /** Whether the action was pressed. That uses up the frame's press, so one key never does two things. */
    public boolean take(Action action) {
        boolean taken = pressed.contains(action);
        if (taken) {
            pressed.clear();
        }
        return taken;
    }

    /** Like {@link #take}, but a held key repeats. */
    public boolean takeRepeating(Action action) {
        return take(action) || repeated.remove(action);
    }

    /** Whether any key or button went down in this frame. */
    public boolean isAnyPressed() {
        return anyPress;
    }

    public boolean hasLostFocus() {
        return lostFocus;
    }

    /** Whether a key or button holds the action. For sticks, use {@link #lean}. */
    public boolean isHeld(Action action) {
        return held.contains(action);
    }

    /** 1 if only the positive action is held, -1 if only the negative one is, and otherwise 0. */
    public int axis(Action negative, Action positive) {
        return (isHeld(positive) ? 1 : 0) - (isHeld(negative) ? 1 : 0);
    }

    /** Like {@link #axis} for a stick, with any value from -1 to 1. Keys win, so it is 0 while one holds either action. */
    public float lean(Action negative, Action positive) {
        return pads.count() == 0 || isHeld(negative) || isHeld(positive)
                ? 0
                : pads.lean(controls().of(positive, true))
                        - pads.lean(controls().of(negative, true));
    }

    /** The flight controls, at most 1 long: rightwards, upwards and forwards. */
    public Vec3 stick() {
        return capped(new Vec3(
                push(Action.LEFT, Action.RIGHT),
                push(Action.SINK, Action.RISE),
                push(Action.BACKWARD, Action.FORWARD)));
    }

    /** For flying in an upright plane, where forward means up and the aim controls fly too. It has no z. */
    public Vec3 flatStick() {
        return capped(new Vec3(
                push(Action.LEFT, Action.RIGHT) + push(Action.AIM_LEFT, Action.AIM_RIGHT),
                push(Action.SINK, Action.RISE)
                        + push(Action.BACKWARD, Action.FORWARD)
                        + push(Action.AIM_DOWN, Action.AIM_UP),
                0));
    }

    /** Presses an action on the player's behalf in the next frame, as a click on its prompt does. */
    public void tap(Action action) {
        queue.add(() -> pressed.add(action));
    }

    /** Keys, buttons and sticks that are down now do nothing until they are released and pressed again. */
    public void ignoreHeld() {
        down.clear();
        held.clear();
        pads.ignoreSticks();
        pointer.leftHeld = false;
        pointer.rightHeld = false;
    }

    /** Sends the next control pressed to a listener instead of its action, for rebinding. A modifier counts if it is released alone. Null cancels. */
    public void capture(@Nullable Consumer<KeyOrButton> listener) {
        captureListener = listener;
    }

    public TextInput text() {
        return text;
    }

    /** The next file that has been dropped on the window, if any is waiting. */
    public Optional<String> takeDroppedPath() {
        return droppedPaths.isEmpty() ? Optional.empty() : Optional.of(droppedPaths.remove(0));
    }

    /** Whether Shift is down, whatever it is bound to. */
    public boolean isShiftHeld() {
        return (modifiers & 4) != 0;
    }

    public MouseState pointer() {
        return pointer;
    }

    public int padCount() {
        return pads.count();
    }

    /** What to call an action in a prompt, on whichever device was used last. */
    public String label(Action action) {
        boolean choosesWeapon = onPad
                && Action.WEAPONS.contains(action)
                && controls().of(action, true).isEmpty();
        List<KeyOrButton> bound = controls().of(choosesWeapon ? Action.NEXT_WEAPON : action, onPad);
        return label((bound.isEmpty() ? controls().of(action, false) : bound).get(0));
    }

    /** Each of an action's keys, such as "F11 or Alt+Enter". */
    public String keyLabels(Action action) {
        return controls().of(action, false).stream().map(this::label).collect(Collectors.joining(" or "));
    }

    public String label(KeyOrButton control) {
        return labels.computeIfAbsent(control, labeller);
    }

    @Override
    public void key(int key, boolean isDown, boolean repeat) {
        labels.clear();
        int code = KeyNames.plain(key);
        Gamepads.PadControl source = new Gamepads.PadControl(KEYBOARD, new KeyOrButton(false, code, 0));
        int bit = KeyOrButton.MODIFIERS.contains(code) ? 1 << KeyOrButton.MODIFIERS.indexOf(code) : 0;
        queue.add(() -> {
            text.key(code, isDown, modifiers);
            if (repeat || code < 0) {
                repeated.addAll(down.getOrDefault(source, List.of()));
                return false;
            }
            modifiers &= ~bit;
            KeyOrButton control = new KeyOrButton(false, code, modifiers);
            modifiers |= isDown ? bit : 0;
            boolean completesAChord = bit == 0 ? isDown : !isDown;
            return (captureListener != null && completesAChord) ? handOver(control) : change(source, control, isDown);
        });
    }

    @Override
    public void gamepads(List<Gamepad> connected) {
        if (connected.equals(lastPads)) {
            return;
        }
        lastPads = connected;
        queue.add(() -> {
            onPad &= !connected.isEmpty();
            pads.update(connected, (source, isDown) -> {
                if (captureListener != null && isDown) {
                    handOver(source.control());
                } else if (change(source, source.control(), isDown)) {
                    repeating = source;
                    untilRepeat = SECONDS_BEFORE_REPEATING;
                }
            });
            return anyPress;
        });
    }

    @Override
    public void focusLost() {
        later(() -> {
            ignoreHeld();
            modifiers = 0;
            lostFocus = true;
        });
    }

    @Override
    public void typed(int codePoint) {
        later(() -> text.type(codePoint));
    }

    @Override
    public void pointerMoved(float x, float y) {
        // What was typed belongs to the widget that had the focus before the pointer moved.
        queue.add(() -> !text.edits().isEmpty());
        later(() -> pointer.moveTo(x / pixelsAUnit, y / pixelsAUnit));
    }

    @Override
    public void button(int button, boolean isDown) {
        // A frame ends here first, so that the movement before a button changes is not counted after it.
        queue.add(() -> pointer.hasMoved() || !text.edits().isEmpty());
        queue.add(() -> {
            if (button == 0) {
                pointer.leftHeld = isDown;
                pointer.clicked = isDown;
                pointer.wentDown = isDown;
            } else {
                KeyOrButton control = new KeyOrButton(false, KeyNames.ofMouseButton(button), modifiers);
                if (captureListener != null && isDown) {
                    return handOver(control);
                }
                Gamepads.PadControl source =
                        new Gamepads.PadControl(KEYBOARD, new KeyOrButton(false, control.code(), 0));
                boolean bound = change(source, control, isDown);
                // The right button looks around, unless it has been given an action.
                pointer.rightHeld = button == 1 ? isDown && !bound : pointer.rightHeld;
            }
            anyPress |= isDown;
            return isDown;
        });
    }

    @Override
    public void wheel(float notches) {
        later(() -> pointer.wheel += notches);
    }

    @Override
    public void dropped(List<String> paths) {
        droppedPaths.addAll(paths);
    }

    private boolean handOver(KeyOrButton control) {
        requireNonNull(captureListener).accept(control);
        ignoreHeld();
        return true;
    }

    /** Returns whether an action was pressed. */
    private boolean change(Gamepads.PadControl source, KeyOrButton control, boolean isDown) {
        List<Action> actions = isDown && captureListener == null ? controls().actions(control) : List.of();
        if (isDown) {
            down.put(source, actions);
            pressed.addAll(actions);
            onPad = control.onPad();
            anyPress = true;
        } else {
            down.remove(source);
        }
        held.clear();
        down.forEach((each, meanings) -> held.addAll(each.control().isLean() ? List.of() : meanings));
        return !actions.isEmpty();
    }

    private float push(Action negative, Action positive) {
        return axis(negative, positive) + Math.round(STICK_STEPS * lean(negative, positive)) / STICK_STEPS;
    }

    private static Vec3 capped(Vec3 stick) {
        return stick.length() > 1 ? stick.unitOr(Vec3.ZERO) : stick;
    }

    private void later(Runnable change) {
        queue.add(() -> {
            change.run();
            return false;
        });
    }
}
