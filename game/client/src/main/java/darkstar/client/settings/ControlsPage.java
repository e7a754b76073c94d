package darkstar.client.settings;

import darkstar.client.input.Action;
import darkstar.client.input.ControlBindings;
import darkstar.client.input.Input;
import darkstar.client.ui.Button;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.Pager;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.state.Side;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One pilot's aim and bindings. Pressing an action's row waits for its new key or button. */
final class ControlsPage {
    private static final List<Action> ACTIONS = List.of(Action.values());
    private static final int ROWS = 8;
    private static final float ROW = 35;

    /** Rebinding is cancelled after this long, or by a left click or Esc. */
    private static final float SECONDS_TO_WAIT = 5;

    private final SeatControls seats;
    private final Side side;

    private final Pager pager = new Pager(2 * ROWS);
    private @Nullable Action rebinding;
    private float secondsLeft;

    /** The action whose row has the focus in this frame, if any. It is known once the rows have been drawn. */
    private @Nullable Action focused;

    ControlsPage(SeatControls seats, Side side) {
        this.seats = seats;
        this.side = side;
    }

    /** {@code done} is the dialog's own button, which shares this page's footer. */
    Element layout(Ui ui, Form form, Button done) {
        ControlBindings now = seats.of(side);
        focused = null;
        List<Layout> columns = List.of(Layout.column(4), Layout.column(4));
        List<Action> inView = pager.itemsInView(ACTIONS);
        for (int i = 0; i < inView.size(); i++) {
            columns.get(i / ROWS).add(ROW, actionRow(ui, form, now, inView.get(i)));
        }
        Button restore = new Button(ui, form, "Restore the defaults").onPress(() -> set(ControlBindings.USUAL));
        return Layout.column(12)
                .add(40, aimRow(ui, form, now))
                .add(Layout.grid(2, 8, columns))
                .add(20, box -> status(ui, now).draw(box))
                .spring()
                .add(Layout.row(12)
                        .add(pager.stepper(ui, form, ACTIONS))
                        .add(220, restore)
                        .spring()
                        .add(done));
    }

    private Text status(Ui ui, ControlBindings now) {
        if (rebinding != null) {
            return Text.small(
                    ui,
                    "Press a key, a mouse button or a gamepad control for “" + rebinding.title()
                            + "”. Press Esc or wait " + (int) Math.ceil(secondsLeft) + " s to leave it.");
        }
        if (focused != null && !conflicts(now, focused).isEmpty()) {
            return Text.small(ui, focused.title() + " shares a control with: " + conflicts(now, focused) + ".")
                    .colour(Palette.DANGER);
        }
        if (focused != null && now.of(focused, false).size() > 1) {
            return Text.small(
                    ui,
                    focused.title() + ": "
                            + now.of(focused, false).stream()
                                    .map(ui.input()::label)
                                    .collect(Collectors.joining(" or ")) + ".");
        }
        long clashing = ACTIONS.stream()
                .filter(action -> !conflicts(now, action).isEmpty())
                .count();
        return clashing == 0
                ? Text.small(
                        ui,
                        "Choose an action, then press its key, mouse button or gamepad control. The left mouse button always clicks and aims.")
                : Text.small(
                                ui,
                                EnglishText.count(clashing, "action")
                                        + " share a control with another, and are marked with “!”.")
                        .colour(Palette.DANGER);
    }

    /** Call it each frame, shown or not, so that a wait always ends. */
    void updateRebinding(Ui ui) {
        boolean justBegun = secondsLeft == SECONDS_TO_WAIT;
        secondsLeft -= ui.realSeconds();
        if (rebinding != null
                && (secondsLeft <= 0 || (!justBegun && ui.input().pointer().didLeftGoDown()))) {
            stopRebinding(ui.input());
        }
    }

    private Element aimRow(Ui ui, Form form, ControlBindings now) {
        IntConsumer stepSpeed = step -> {
            float speed = Math.round(10 * now.sensitivity() + step) / 10f;
            float limited =
                    Math.max(ControlBindings.LEAST_SENSITIVITY, Math.min(ControlBindings.MOST_SENSITIVITY, speed));
            set(now.aiming(limited, now.invertX(), now.invertY()));
        };
        return Layout.row(8)
                .fill(Widgets.stepper(
                        ui, form, "Aim speed: " + Math.round(100 * now.sensitivity()) + "%", Palette.TEXT, stepSpeed))
                .fill(Widgets.toggle(
                        ui,
                        form,
                        "Left and right: " + (now.invertX() ? "inverted" : "normal"),
                        () -> set(now.aiming(now.sensitivity(), !now.invertX(), now.invertY()))))
                .fill(Widgets.toggle(
                        ui,
                        form,
                        "Up and down: " + (now.invertY() ? "inverted" : "normal"),
                        () -> set(now.aiming(now.sensitivity(), now.invertX(), !now.invertY()))));
    }

    private Element actionRow(Ui ui, Form form, ControlBindings now, Action action) {
        return Layout.row(4)
                .padding(12, 0)
                .background(box -> {
                    if (form.row(ui, box, action.title())) {
                        startRebinding(ui.input(), action);
                    }
                    focused = form.isLastFocused() ? action : focused;
                })
                .fill(Text.small(ui, action.title()).colour(Palette.TEXT))
                .add(binding(ui, now, action, false))
                .add(84, binding(ui, now, action, true));
    }

    private Element binding(Ui ui, ControlBindings now, Action action, boolean onPad) {
        boolean clashes = !now.conflicts(action, onPad).isEmpty();
        String label = now.of(action, onPad).stream()
                .findFirst()
                .map(ui.input()::label)
                .orElse("");
        String shown =
                action == rebinding ? "…" : (clashes ? "! " : "") + (onPad && !label.isEmpty() ? "Pad " : "") + label;
        Text text = (onPad ? Text.small(ui, shown) : Text.strong(ui, shown)).right();
        return clashes ? text.colour(Palette.DANGER) : text;
    }

    private void startRebinding(Input input, Action action) {
        rebinding = action;
        secondsLeft = SECONDS_TO_WAIT;
        input.capture(control -> {
            if (action == Action.BACK
                    || !control.equals(
                            ControlBindings.USUAL.of(Action.BACK, false).get(0))) {
                set(seats.of(side).binding(action, control));
            }
            stopRebinding(input);
        });
    }

    private static String conflicts(ControlBindings controls, Action action) {
        return Stream.of(false, true)
                .flatMap(onPad -> controls.conflicts(action, onPad).stream())
                .distinct()
                .map(Action::title)
                .collect(Collectors.joining("; "));
    }

    private void stopRebinding(Input input) {
        rebinding = null;
        input.capture(null);
    }

    private void set(ControlBindings controls) {
        seats.set(side, controls);
    }
}
