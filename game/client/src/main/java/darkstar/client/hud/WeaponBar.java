package darkstar.client.hud;

import darkstar.client.input.Action;
import darkstar.client.ui.MunitionDisplay;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.WeaponIcon;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.Munition;
import darkstar.core.match.Match;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.scene.Colours;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The gun panel's row of weapons, and the line that says what the loaded one does. */
final class WeaponBar {
    static final float HEIGHT = 34;

    private static final float GAP = 3;
    private static final float NARROWEST_SLOT = 34;
    private static final float WIDEST_SLOT = 56;
    private static final float LONGEST_NAME = 90;
    private static final float SPENT_OPACITY = 0.18f;

    private final Ui ui;
    private final Match match;
    private final HudControlState controlState;
    private final LoadedMunition choice;
    private final List<Munition> munitions;
    private final int colour;

    /** The slot under the pointer, or -1. It is known once the row has been drawn. */
    private int pointedAt = -1;

    WeaponBar(Ui ui, Match match, HudControlState controlState, int colour) {
        this.ui = ui;
        this.match = match;
        this.controlState = controlState;
        this.colour = colour;
        choice = controlState.choice();
        munitions = choice.munitions();
    }

    /** The slots are named if all the names fit. If even the icons do not, those round the loaded one are shown. */
    void draw(Box box) {
        int slots = munitions.size() + 1;
        Layout named = Layout.row(GAP);
        IntStream.range(0, slots).forEach(slot -> named.add(namedSlot(slot)));
        if (slots <= Action.WEAPONS.size() && named.width() <= box.width()) {
            named.draw(box);
            return;
        }
        int room = (int) ((box.width() + GAP) / (NARROWEST_SLOT + GAP));
        int shown = slots <= room ? slots : room - 1;
        int first = Math.max(0, Math.min(slots - shown, choice.slot() - shown / 2));
        float width = Math.min(WIDEST_SLOT, (box.width() + GAP) / Math.min(slots, room) - GAP);
        Layout icons = Layout.row(GAP);
        IntStream.range(first, first + shown).forEach(slot -> icons.add(width, iconSlot(slot)));
        icons.addIf(
                        shown < slots,
                        moreSlot(slots - shown, (first + shown) % slots).withWidth(width))
                .draw(box);
    }

    /** Counts the slots that are out of view. A click loads the next of them. */
    private Element moreSlot(int hidden, int next) {
        return Layout.row(0).fill(Text.small(ui, "+" + hidden).centred()).background(box -> drawFrame(box, next));
    }

    /** Describes the slot under the pointer, or else the loaded one. Draw the row first. */
    void drawDescription(Box box) {
        Munition munition =
                pointedAt >= 0 ? munitionIn(pointedAt) : choice.chosen().orElse(null);
        Layout.row(8)
                .padding(4, 0)
                .add(Text.small(ui, MunitionDisplay.name(munition)).colour(WeaponIcon.colour(munition)))
                .fill(Text.small(ui, munition == null ? aboutTheShell() : MunitionDisplay.about(munition)))
                .draw(box);
    }

    private String aboutTheShell() {
        return "Never runs out."
                + (match.setup().rules().shell().burst() > 0 ? " A near miss bursts for part of its damage." : "")
                + (munitions.isEmpty() || !controlState.human()
                        ? ""
                        : " " + ui.input().label(Action.NEXT_WEAPON) + " loads the next weapon.");
    }

    private Element namedSlot(int slot) {
        Munition munition = munitionIn(slot);
        String name = ui.canvas().fit(MunitionDisplay.name(munition), ui.type().small(), LONGEST_NAME);
        Layout words = Layout.column(0)
                .add(Text.small(ui, name).colour(isLoaded(slot) ? Palette.TEXT : Palette.MUTED))
                .addIf(rounds(slot) > 1, Text.label(ui, "×" + rounds(slot)));
        return Layout.row(1)
                .padding(3, 0)
                .background(box -> drawFrame(box, slot))
                .add(Text.label(ui, keyOf(slot)).aligned(Anchor.TOP))
                .add(icon(slot))
                .space(1)
                .add(words.aligned(Anchor.LEFT))
                .space(1);
    }

    private Element iconSlot(int slot) {
        Layout corners = Layout.column(0)
                .padding(2.5f, 0)
                .add(Text.label(ui, keyOf(slot)))
                .spring()
                .add(Text.label(ui, rounds(slot) > 1 ? "×" + rounds(slot) : "")
                        .colour(Palette.TEXT)
                        .right());
        return box -> {
            drawFrame(box, slot);
            icon(slot).draw(box);
            corners.draw(box);
        };
    }

    private Element icon(int slot) {
        Munition munition = munitionIn(slot);
        Element icon = MunitionDisplay.icon(ui, munition, 22);
        return munition == null || !choice.isSpent(munition)
                ? icon
                : icon.drawnBy(box -> {
                    ui.canvas().setOpacity(SPENT_OPACITY);
                    icon.draw(box);
                    ui.canvas().setOpacity(1);
                });
    }

    private void drawFrame(Box box, int slot) {
        ui.canvas().fill(box, 6, isLoaded(slot) ? Colours.fade(colour, 0.18f) : Palette.WELL);
        if (isLoaded(slot)) {
            ui.canvas().outline(box, 6, 1.5f, colour);
        }
        if (controlState.human() && controlState.clickable() && box.contains(ui.pointerX(), ui.pointerY())) {
            pointedAt = slot;
            ui.canvas().fill(box, 6, Palette.WELL);
            if (ui.takeClick(box)) {
                choice.choose(slot);
            }
        }
    }

    /** Empty where the slot has no control of its own, as on a gamepad. */
    private String keyOf(int slot) {
        String key = slot < Action.WEAPONS.size() ? ui.input().label(Action.WEAPONS.get(slot)) : "";
        return key.equals(ui.input().label(Action.NEXT_WEAPON)) ? "" : key;
    }

    private boolean isLoaded(int slot) {
        return Objects.equals(munitionIn(slot), choice.chosen().orElse(null));
    }

    private int rounds(int slot) {
        Munition munition = munitionIn(slot);
        boolean dealt = slot == 1 && choice.dealt().isPresent();
        return munition == null ? 0 : match.pilot(match.active()).rounds(munition) + (dealt ? 1 : 0);
    }

    private @Nullable Munition munitionIn(int slot) {
        return slot == 0 ? null : munitions.get(slot - 1);
    }
}
