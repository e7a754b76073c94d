package darkstar.client.hud;

import darkstar.client.input.Action;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.shots.AimGuides;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.core.match.Match;
import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import darkstar.core.state.Pilot;
import darkstar.danmaku.math.Trig;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Shots, weapons, power and angles, with the two prompts that a turn cannot do without. */
final class GunPanel {
    static final float HEIGHT = 104;
    private static final float WIDTH = 612;
    private static final int MOST_PIPS = 6;

    private final Ui ui;
    private final Match match;
    private final ControlState controlState;
    private final Pilot pilot;
    private final int colour;

    GunPanel(Ui ui, DisplayedMatch displayed, ControlState controlState) {
        this.ui = ui;
        this.controlState = controlState;
        match = displayed.match();
        pilot = match.pilot(match.active());
        colour = displayed.colour(match.active());
    }

    void draw(AimGuides guides) {
        // A long name for a key widens the panel.
        float extra = Math.max(0, Math.max(ui.keyWidth(Action.FIRE) - 40, ui.keyWidth(Action.CONFIRM)) - 48);
        Box panel = new Box(
                ui.bounds().centreX() - WIDTH / 2, ui.bounds().bottom() - Hud.MARGIN - HEIGHT, WIDTH + extra, HEIGHT);
        ui.canvas().fill(panel, 10, Palette.GLASS);
        Box room = panel.inset(12);
        drawShots(room.column(4, 130).row(0, 28));
        drawPower(room.column(150, 290).row(0, 28), guides.aim());
        drawAngles(room.column(150, 290).row(26, 18), guides.aim());
        drawWeapons(room.column(0, 440).row(50, 30));
        boolean canFire = match.shotsLeft() > 0;
        prompt(room.column(454, 134 + extra).row(0, 37), Action.FIRE, "Fire", canFire);
        prompt(room.column(454, 134 + extra).row(43, 37), Action.CONFIRM, "End turn", !canFire);
    }

    private void drawShots(Box row) {
        int shots = match.shotsLeft();
        ui.text("SHOTS", row, ui.type().label(), Align.LEFT, Palette.MUTED);
        if (shots == 0 || shots > MOST_PIPS) {
            ui.text(String.valueOf(shots), row.column(56, 60), ui.type().strong(), Align.LEFT, Palette.TEXT);
            return;
        }
        for (int pip = 0; pip < shots; pip++) {
            ui.canvas().fill(new Box(row.x() + 56 + 13 * pip, row.centreY() - 9, 8, 18), 4, colour);
        }
    }

    private void drawPower(Box row, Aim aim) {
        Rules.Shell rules = match.setup().rules().shell();
        ui.text("POWER", row, ui.type().label(), Align.LEFT, Palette.MUTED);
        float share = (aim.power() - rules.minPower() + 1) / (rules.maxPower() - rules.minPower() + 1);
        ui.bar(new Box(row.x() + 58, row.centreY() - 5, row.width() - 114, 10), share, colour);
        ui.text(EnglishText.tenths(aim.power()), row, ui.type().strong(), Align.RIGHT, Palette.TEXT);
    }

    private void drawAngles(Box box, Aim aim) {
        float offStar = Trig.wrap(aim.yaw() - pilot.position().times(-1).bearing());
        String yaw = EnglishText.tenths(Math.abs(offStar)) + (offStar < 0 ? "° left" : "° right") + " of the star";
        String pitch = Math.abs(aim.pitch()) < 0.05f
                ? "level"
                : EnglishText.tenths(Math.abs(aim.pitch())) + (aim.pitch() < 0 ? "° down" : "° up");
        ui.text("AIM", box, ui.type().label(), Align.LEFT, Palette.MUTED);
        ui.text(yaw + ", " + pitch, box.column(58, box.width() - 58), ui.type().small(), Align.LEFT, Palette.MUTED);
    }

    /** When names would not fit, only the loaded weapon has one. */
    private void drawWeapons(Box row) {
        List<String> inHand = ControlState.barragesInHand(pilot);
        List<String> names = new ArrayList<>(List.of("Shell"));
        for (String id : inHand) {
            int count = Collections.frequency(pilot.barrages(), id);
            names.add(ui.canvas()
                            .fit(
                                    match.setup().barrage(id).orElseThrow().name(),
                                    ui.type().small(),
                                    90)
                    + (count > 1 ? " ×" + count : ""));
        }
        boolean roomy = ui.canvas().width(String.join("", names), ui.type().small()) + 50 * names.size() <= row.width();
        int loaded = controlState.barrage() == null ? 0 : 1 + inHand.indexOf(controlState.barrage());
        float x = row.x();
        for (int slot = 0; slot < names.size(); slot++) {
            x = weapon(row, x, slot, roomy || slot == loaded ? names.get(slot) : "", slot == loaded);
        }
    }

    private float weapon(Box row, float x, int slot, String name, boolean loaded) {
        Box chip = new Box(
                x, row.y(), ui.canvas().width(name, ui.type().small()) + (name.isEmpty() ? 30 : 44), row.height());
        if (loaded) {
            ui.canvas().outline(chip, 6, 1.5f, colour);
        }
        controlState.offer(ui, chip, Action.WEAPONS.get(slot));
        float next = ui.keys(x + 5, row.centreY(), Action.WEAPONS.get(slot));
        ui.canvas()
                .text(
                        name,
                        next + 4,
                        row.centreY(),
                        ui.type().small(),
                        Align.LEFT,
                        loaded ? Palette.TEXT : Palette.MUTED);
        return chip.right() + 6;
    }

    private void prompt(Box box, Action action, String label, boolean suggested) {
        if (!controlState.human()) {
            return;
        }
        boolean lit = suggested && !match.isBusy();
        ui.canvas().fill(box, 6, lit ? colour : Palette.WELL);
        controlState.offer(ui, box, action);
        float next = ui.keys(box.x() + 5, box.centreY(), action);
        ui.text(
                label,
                new Box(next, box.y(), box.right() - next, box.height()),
                ui.type().strong(),
                Align.CENTRE,
                lit ? Palette.INK : Palette.TEXT);
    }
}
