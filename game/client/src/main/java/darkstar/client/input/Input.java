package darkstar.client.input;

import static java.util.Objects.requireNonNull;

import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.display.Gamepad;
import darkstar.render3d.display.InputListener;
import java.util.ArrayDeque;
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
import org.jspecify.annotations.Nullable;

/**
 * What the player is doing in this frame. A frame takes at most one press from the queue, so that quick taps keep their
 * order and none is lost, however slowly frames come.
 */
public final class Input implements InputListener {
    private static final float SECONDS_BEFORE_REPEATING = 0.4f;
    private static final float SECONDS_BETWEEN_REPEATS = 0.09f;

    /** A stick flies in steps of this much, so that a steady hand gives one long command. */
    private static final float STICK_STEPS = 8;

    private static final int KEYBOARD = -1;

    private final Function<KeyOrButton, String> labeller;

    /** Forgotten at each key, which is how a change of layout comes. */
    private final Map<KeyOrButton, String> labels = new HashMap<>();

    private final MouseState pointer = new MouseState();
    private final Gamepads pads = new Gamepads();

    /** Each applies itself, and says whether it is a change that a frame must see before the next. */
    private final Queue<BooleanSupplier> queue = new ArrayDeque<>();

    /** What each control that is down stood for as it went down. */
    private final Map<Gamepads.Switch, List<Action>> down = new LinkedHashMap<>();

    private final Set<Action> held = EnumSet.noneOf(Action.class);
    private final Set<Action> pressed = EnumSet.noneOf(Action.class);
    private final Set<Action> repeated = EnumSet.noneOf(Action.class);
    private final StringBuilder typed = new StringBuilder();

    private List<ControlBindings> players = List.of(ControlBindings.USUAL, ControlBindings.USUAL);
    private Side seat = Side.P1;
    private List<Gamepad> lastPads = List.of();
    private @Nullable Consumer<KeyOrButton> captor;
    private Gamepads.@Nullable Switch repeating;
    private float untilRepeat;
    private int modifiers;
    private boolean onPad;
    private boolean anyPress;
    private boolean lostFocus;
    private float pixelsAUnit = 1;

    /** {@code layout} says what is printed on a key, where that is known. */
    public Input(IntFunction<Optional<String>> layout) {
        labeller = control -> control.label(layout);
    }

    public void beginFrame(float scale, float seconds) {
        pixelsAUnit = scale;
        pressed.clear();
        repeated.clear();
        typed.setLength(0);
        anyPress = false;
        lostFocus = false;
        pointer.beginFrame();
        boolean full = false;
        while (!full && !queue.isEmpty()) {
            full = queue.remove().getAsBoolean();
        }
        untilRepeat -= seconds;
        if (repeating != null && untilRepeat <= 0) {
            untilRepeat = SECONDS_BETWEEN_REPEATS;
            repeated.addAll(down.getOrDefault(repeating, List.of()));
        }
    }

    public void setControls(List<ControlBindings> eachSides) {
        players = eachSides;
    }

    /** Whose controls apply. If {@code alone}, and each side has a pad, the other's is not heard. */
    public void seat(Side side, boolean alone) {
        seat = side;
        pads.owner = alone ? side.index() : -1;
    }

    public ControlBindings controls() {
        return seat.of(players);
    }

    /** Whether the action was pressed. That uses up the frame's press, so one key never does two things. */
    public boolean take(Action action) {
        boolean taken = pressed.contains(action);
        if (taken) {
            pressed.clear();
        }
        return taken;
    }

    /** The same, but a held key repeats. */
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

    /** By anything but a stick, for which there is {@link #lean}. */
    public boolean isHeld(Action action) {
        return held.contains(action);
    }

    /** 1, -1 or 0, as one, the other or both or neither of two actions is held. */
    public int axis(Action negative, Action positive) {
        return (isHeld(positive) ? 1 : 0) - (isHeld(negative) ? 1 : 0);
    }

    /** The same for a stick, with all the values between. */
    public float lean(Action negative, Action positive) {
        return pads.count() == 0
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

    /** Keys, buttons and sticks that are down now do nothing until they are worked again. */
    public void ignoreHeld() {
        down.clear();
        held.clear();
        pads.ignoreSticks();
        pointer.leftHeld = false;
        pointer.rightHeld = false;
    }

    /** The next control goes here, and works no action. A modifier counts when it is let go with nothing else. Null stops it. */
    public void capture(@Nullable Consumer<KeyOrButton> taker) {
        captor = taker;
    }

    public String typedText() {
        return typed.toString();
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

    public String label(KeyOrButton control) {
        return labels.computeIfAbsent(control, labeller);
    }

    @Override
    public void key(int key, boolean isDown, boolean repeat) {
        labels.clear();
        int code = KeyNames.plain(key);
        Gamepads.Switch source = new Gamepads.Switch(KEYBOARD, new KeyOrButton(false, code, 0));
        int bit = KeyOrButton.MODIFIERS.contains(code) ? 1 << KeyOrButton.MODIFIERS.indexOf(code) : 0;
        queue.add(() -> {
            if (repeat || code < 0) {
                repeated.addAll(down.getOrDefault(source, List.of()));
                return false;
            }
            modifiers &= ~bit;
            KeyOrButton control = new KeyOrButton(false, code, modifiers);
            modifiers |= isDown ? bit : 0;
            boolean completesAChord = bit == 0 ? isDown : !isDown;
            return (captor != null && completesAChord) ? handOver(control) : change(source, control, isDown);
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
                if (captor != null && isDown) {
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
        later(() -> typed.appendCodePoint(codePoint));
    }

    @Override
    public void pointerMoved(float x, float y) {
        // What was typed belongs to the widget that had the focus before the pointer moved.
        queue.add(() -> !typed.isEmpty());
        later(() -> pointer.moveTo(x / pixelsAUnit, y / pixelsAUnit));
    }

    @Override
    public void button(int button, boolean isDown) {
        // A frame ends here first, so that the movement before a button changes is not counted after it.
        queue.add(() -> pointer.hasMoved() || !typed.isEmpty());
        queue.add(() -> {
            if (button == 0) {
                pointer.leftHeld = isDown;
                pointer.clicked = isDown;
                pointer.wentDown = isDown;
            } else if (button == 1) {
                pointer.rightHeld = isDown;
            }
            anyPress |= isDown;
            return isDown;
        });
    }

    @Override
    public void wheel(float notches) {
        later(() -> pointer.wheel += notches);
    }

    private boolean handOver(KeyOrButton control) {
        requireNonNull(captor).accept(control);
        ignoreHeld();
        return true;
    }

    /** Returns whether an action was pressed. */
    private boolean change(Gamepads.Switch source, KeyOrButton control, boolean isDown) {
        List<Action> actions = isDown && captor == null ? controls().actions(control) : List.of();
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
