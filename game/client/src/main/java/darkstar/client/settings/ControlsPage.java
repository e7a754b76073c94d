package darkstar.client.settings;

import darkstar.client.input.Action;
import darkstar.client.input.ControlBindings;
import darkstar.client.input.Input;
import darkstar.client.storage.JsonFile;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.core.state.Side;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One pilot's aim and bindings. Working an action's row waits for its new key or button. */
final class ControlsPage {
    private static final List<Action> ACTIONS = List.of(Action.values());
    private static final int ROWS = 8;
    private static final int A_PAGE = 2 * ROWS;
    private static final int PAGES = (ACTIONS.size() + A_PAGE - 1) / A_PAGE;
    private static final float ROW = 39;

    /** Waiting cancels, as do a click and Esc. */
    private static final float SECONDS_TO_WAIT = 5;

    private final JsonFile<Settings> settings;
    private final Side side;

    private int page;
    private @Nullable Action rebinding;
    private float secondsLeft;

    ControlsPage(JsonFile<Settings> settings, Side side) {
        this.settings = settings;
        this.side = side;
    }

    void show(Ui ui, Form form, Box room) {
        ControlBindings now = side.of(settings.get().controls());
        showAim(ui, form, room.row(0, 40), now);
        String status = "Choose an action, then press its new key, with any modifiers, or its gamepad control.";
        boolean alarming = false;
        for (int i = page * A_PAGE; i < Math.min(ACTIONS.size(), (page + 1) * A_PAGE); i++) {
            Action action = ACTIONS.get(i);
            int place = i - page * A_PAGE;
            int column = place / ROWS;
            showAction(
                    ui,
                    form,
                    room.column(column * (room.width() / 2 + 4), room.width() / 2 - 4)
                            .row(52 + place % ROWS * ROW, ROW - 4),
                    now,
                    action);
            if (form.isLastFocused() && !conflicts(now, action).isEmpty()) {
                status = action.title() + " shares a control with: " + conflicts(now, action) + ".";
                alarming = true;
            }
        }
        long clashing = ACTIONS.stream()
                .filter(action -> !conflicts(now, action).isEmpty())
                .count();
        if (rebinding != null) {
            status = "Press a key or a gamepad control for “" + rebinding.title() + "”. Press Esc or wait "
                    + (int) Math.ceil(secondsLeft) + " s to leave it.";
        } else if (!alarming && clashing > 0) {
            status = EnglishText.count(clashing, "action") + " share a control with another, and are marked with “!”.";
        }
        ui.text(
                status,
                room.row(56 + ROWS * ROW, 24),
                ui.type().small(),
                Align.LEFT,
                rebinding == null && clashing > 0 ? Palette.DANGER : Palette.MUTED);
        Box foot = room.row(room.height() + 12, 44);
        page = form.pager(ui, foot, page, PAGES);
        if (form.button(ui, foot.column(232, 220), "Restore the defaults")) {
            set(ControlBindings.USUAL);
        }
    }

    /** Call it each frame, shown or not, so that a wait always ends. */
    void listen(Ui ui) {
        boolean justBegun = secondsLeft == SECONDS_TO_WAIT;
        secondsLeft -= ui.realSeconds();
        if (rebinding != null
                && (secondsLeft <= 0 || (!justBegun && ui.input().pointer().didLeftGoDown()))) {
            stop(ui.input());
        }
    }

    private void showAim(Ui ui, Form form, Box row, ControlBindings now) {
        float width = (row.width() - 16) / 3;
        int step = form.stepper(
                ui, row.column(0, width), "Aim speed: " + Math.round(100 * now.sensitivity()) + "%", Palette.TEXT);
        boolean flipX = form.toggle(
                ui, row.column(width + 8, width), "Left and right: " + (now.invertX() ? "inverted" : "normal"));
        boolean flipY = form.toggle(
                ui, row.column(2 * width + 16, width), "Up and down: " + (now.invertY() ? "inverted" : "normal"));
        if (step != 0 || flipX || flipY) {
            float speed = Math.round(10 * now.sensitivity() + step) / 10f;
            set(now.aiming(
                    Math.max(ControlBindings.LEAST_SENSITIVITY, Math.min(ControlBindings.MOST_SENSITIVITY, speed)),
                    now.invertX() ^ flipX,
                    now.invertY() ^ flipY));
        }
    }

    private void showAction(Ui ui, Form form, Box row, ControlBindings now, Action action) {
        Input input = ui.input();
        if (form.row(ui, row)) {
            rebinding = action;
            secondsLeft = SECONDS_TO_WAIT;
            input.capture(control -> {
                if (action == Action.BACK
                        || !control.equals(
                                ControlBindings.USUAL.of(Action.BACK, false).get(0))) {
                    set(side.of(settings.get().controls()).binding(action, control));
                }
                stop(input);
            });
        }
        Box room = row.column(12, row.width() - 24);
        ui.text(action.title(), room.column(0, 190), ui.type().small(), Align.LEFT, Palette.TEXT);
        for (boolean onPad : List.of(false, true)) {
            boolean clashes = !now.conflicts(action, onPad).isEmpty();
            String label =
                    now.of(action, onPad).stream().findFirst().map(input::label).orElse("");
            ui.text(
                    action == rebinding
                            ? "…"
                            : (clashes ? "! " : "") + (onPad && !label.isEmpty() ? "Pad " : "") + label,
                    onPad ? room.column(310, room.width() - 310) : room.column(190, 116),
                    onPad ? ui.type().small() : ui.type().strong(),
                    Align.RIGHT,
                    clashes ? Palette.DANGER : onPad ? Palette.MUTED : Palette.TEXT);
        }
    }

    private static String conflicts(ControlBindings controls, Action action) {
        return Stream.of(false, true)
                .flatMap(onPad -> controls.conflicts(action, onPad).stream())
                .distinct()
                .map(Action::title)
                .collect(Collectors.joining("; "));
    }

    private void stop(Input input) {
        rebinding = null;
        input.capture(null);
    }

    private void set(ControlBindings controls) {
        settings.change(old -> old.with(side.toString(), controls));
    }
}
