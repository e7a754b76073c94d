package darkstar.client.input;

import darkstar.danmaku.math.Vec3;
import darkstar.render3d.display.InputListener;
import java.util.ArrayDeque;
import java.util.EnumSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * What the player is doing in this frame. A frame takes at most one press from the queue, so that quick taps keep their
 * order and none is lost, however slowly frames come.
 */
public final class Input implements InputListener {
    private final Bindings bindings;
    private final Pointer pointer = new Pointer();

    /** Each applies itself, and says whether it is a change that a frame must see before the next. */
    private final Queue<BooleanSupplier> queue = new ArrayDeque<>();

    private final Set<Action> held = EnumSet.noneOf(Action.class);
    private final Set<Action> pressed = EnumSet.noneOf(Action.class);
    private final Set<Action> repeated = EnumSet.noneOf(Action.class);
    private final StringBuilder typed = new StringBuilder();
    private float pixelsAUnit = 1;

    public Input(Bindings bindings) {
        this.bindings = bindings;
    }

    public void beginFrame(float scale) {
        pixelsAUnit = scale;
        pressed.clear();
        repeated.clear();
        typed.setLength(0);
        pointer.dx = 0;
        pointer.dy = 0;
        pointer.wheel = 0;
        pointer.clicked = false;
        boolean full = false;
        while (!full && !queue.isEmpty()) {
            full = queue.remove().getAsBoolean();
        }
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

    public boolean isHeld(Action action) {
        return held.contains(action);
    }

    /** 1, -1 or 0, as one, the other or both or neither of two actions is held. */
    public int axis(Action negative, Action positive) {
        return (isHeld(positive) ? 1 : 0) - (isHeld(negative) ? 1 : 0);
    }

    /** The flight keys as a unit vector, or zero: rightwards, upwards and forwards. */
    public Vec3 stick() {
        return new Vec3(
                        axis(Action.LEFT, Action.RIGHT),
                        axis(Action.SINK, Action.RISE),
                        axis(Action.BACKWARD, Action.FORWARD))
                .unitOr(Vec3.ZERO);
    }

    /** For flying in an upright plane, where forward means up and the aim keys fly too. It has no z. */
    public Vec3 flatStick() {
        Vec3 stick = stick();
        return new Vec3(
                        Math.signum(stick.x() + axis(Action.AIM_LEFT, Action.AIM_RIGHT)),
                        Math.signum(stick.y() + stick.z() + axis(Action.AIM_DOWN, Action.AIM_UP)),
                        0)
                .unitOr(Vec3.ZERO);
    }

    /** Presses an action on the player's behalf in the next frame, as a click on its prompt does. */
    public void tap(Action action) {
        queue.add(() -> pressed.add(action));
    }

    /** Keys and buttons that are down now do nothing until they are pressed again. */
    public void ignoreHeld() {
        held.clear();
        pointer.leftHeld = false;
        pointer.rightHeld = false;
    }

    public String typedText() {
        return typed.toString();
    }

    public Pointer pointer() {
        return pointer;
    }

    public String label(Action action) {
        return bindings.label(action);
    }

    @Override
    public void key(int key, boolean down, boolean repeat) {
        List<Action> actions = bindings.actions(key);
        queue.add(() -> {
            if (repeat) {
                actions.stream().filter(held::contains).forEach(repeated::add);
            } else if (down) {
                held.addAll(actions);
                pressed.addAll(actions);
            } else {
                actions.forEach(held::remove);
            }
            return down && !repeat && !actions.isEmpty();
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
        later(() -> {
            pointer.dx += x / pixelsAUnit - pointer.x;
            pointer.dy += y / pixelsAUnit - pointer.y;
            pointer.x = x / pixelsAUnit;
            pointer.y = y / pixelsAUnit;
        });
    }

    @Override
    public void button(int button, boolean down) {
        // A frame ends here first, so that the movement before a button changes is not counted after it.
        queue.add(() -> pointer.hasMoved() || !typed.isEmpty());
        queue.add(() -> {
            if (button == 0) {
                pointer.leftHeld = down;
                pointer.clicked = down;
            } else if (button == 1) {
                pointer.rightHeld = down;
            }
            return down;
        });
    }

    @Override
    public void wheel(float notches) {
        later(() -> pointer.wheel += notches);
    }

    private void later(Runnable change) {
        queue.add(() -> {
            change.run();
            return false;
        });
    }
}
