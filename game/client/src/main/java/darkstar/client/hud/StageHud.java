package darkstar.client.hud;

import static java.util.Objects.requireNonNull;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Palette;
import darkstar.client.ui.TextWithKeys;
import darkstar.client.ui.Ui;
import darkstar.core.content.PlainText;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.solo.StageView;
import darkstar.core.stage.Stage;
import darkstar.core.stage.StageInstruction;
import darkstar.core.state.Side;
import darkstar.core.state.StageProgress;
import darkstar.danmaku.Body;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.util.List;
import java.util.Locale;

/** The display of a solo stage: lives, score, the star's health, and whatever the stage has to say. */
final class StageHud {
    private static final float PLATE = 200;
    private static final float BAR = 460;
    private static final float SPEECH = 620;

    private final Ui ui;
    private final Match match;
    private final StageView view;
    private final int colour;

    StageHud(Ui ui, DisplayedMatch displayed, StageView view) {
        this.ui = ui;
        this.view = view;
        match = displayed.match();
        colour = displayed.colour(Side.P1);
    }

    void draw() {
        drawShip(plate(Hud.MARGIN, PLATE));
        drawScore(plate(ui.bounds().right() - Hud.MARGIN - PLATE, PLATE));
        if (match.phase() == Phase.OVER) {
            return;
        }
        drawStar(plate(ui.bounds().centreX() - BAR / 2, BAR));
        view.count()
                .ifPresent(count -> ui.tag(
                        ui.canvas()
                                        .fit(
                                                PlainText.oneLine(count.label()),
                                                ui.type().strong(),
                                                300) + "  " + count.value()
                                + (count.goal() > 0 ? " / " + count.goal() : ""),
                        ui.bounds().centreX(),
                        108,
                        ui.type().strong(),
                        Palette.TEXT));
        view.speech().ifPresent(this::drawSpeech);
        view.banner().ifPresent(text -> headline(text, Palette.STAR));
        if (match.phase() == Phase.HAND_OVER) {
            headline(view.act().name(), Palette.TEXT);
            int bonus = requireNonNull(match.keyframe().run()).bonus();
            if (bonus > 0) {
                ui.tag(
                        "Cleared  +" + EnglishText.number(bonus),
                        ui.bounds().centreX(),
                        224,
                        ui.type().heading(),
                        Palette.SCRAP);
            }
        }
    }

    private Box plate(float x, float width) {
        Box plate = new Box(x, Hud.MARGIN, width, 68);
        ui.canvas().fill(plate, 10, Palette.GLASS);
        return plate.inset(12);
    }

    private void drawShip(Box room) {
        ui.text("LIVES", room.row(0, 20), ui.type().label(), Align.LEFT, Palette.MUTED);
        int lives = match.pilot(Side.P1).hull();
        for (int life = 0; life < lives; life++) {
            float x = room.x() + 68 + life * Math.min(22, 112f / lives);
            float y = room.y() + 10;
            ui.canvas().polygon(colour, x, y - 9, x + 8, y + 8, x, y + 4, x - 8, y + 8);
        }
        ui.text("POWER", room.row(26, 20), ui.type().label(), Align.LEFT, Palette.MUTED);
        for (int level = 0; level <= StageProgress.MOST_POWER; level++) {
            ui.bar(
                    new Box(room.x() + 60 + 39 * level, room.y() + 32, 35, 7),
                    level <= view.run().power() ? 1 : 0,
                    Palette.AMBER);
        }
    }

    private void drawScore(Box room) {
        ui.text("SCORE", room.row(0, 22), ui.type().label(), Align.LEFT, Palette.MUTED);
        ui.text(
                EnglishText.number(view.run().score()),
                room.row(0, 22),
                ui.type().heading(),
                Align.RIGHT,
                Palette.TEXT);
        ui.text("GRAZES", room.row(26, 20), ui.type().label(), Align.LEFT, Palette.MUTED);
        ui.text(
                EnglishText.number(match.pilot(Side.P1).tally().grazes()),
                room.row(26, 20),
                ui.type().strong(),
                Align.RIGHT,
                Palette.SCRAP);
    }

    /** One bar for all the phases, each as wide as its health, which empties from the right. */
    private void drawStar(Box room) {
        Stage.Act act = view.act();
        int secondsLeft = (act.ticks() - match.turnTicks()) / Body.TICKS_PER_SECOND;
        ui.text(
                PlainText.oneLine(act.name()),
                room.row(0, 20).column(0, 280),
                ui.type().strong(),
                Align.LEFT,
                Palette.TEXT);
        ui.text(
                act.isPhase() ? secondsLeft + " s" : "The star is shielded",
                room.row(0, 20),
                ui.type().small(),
                Align.RIGHT,
                Palette.MUTED);
        List<Stage.Act> acts = view.stage().acts();
        float scale = room.width()
                / Math.max(1, acts.stream().mapToInt(Stage.Act::health).sum());
        int now = match.keyframe().turn() - 1;
        float x = room.x();
        for (int i = acts.size() - 1; i >= 0; i--) {
            int health = acts.get(i).health();
            if (health > 0) {
                float share = i < now ? 0 : i > now ? 1 : (float) view.health() / health;
                ui.bar(
                        new Box(x, room.y() + 30, Math.max(1, health * scale - 3), 11),
                        share,
                        i == now ? Palette.DANGER : Palette.STAR);
                x += health * scale;
            }
        }
    }

    private void drawSpeech(StageInstruction.Say say) {
        float height = TextWithKeys.height(ui, say.text(), SPEECH - 32);
        Box box = new Box(
                ui.bounds().centreX() - SPEECH / 2,
                ui.bounds().bottom() - Hud.MARGIN - height - 44,
                SPEECH,
                height + 44);
        ui.canvas().fill(box, 10, Palette.GLASS);
        Box room = box.inset(12).column(4, SPEECH - 32);
        ui.text(
                PlainText.oneLine(say.speaker()).toUpperCase(Locale.ROOT),
                room.row(0, 16),
                ui.type().label(),
                Align.LEFT,
                Palette.STAR);
        TextWithKeys.draw(ui, say.text(), room.row(20, height));
    }

    private void headline(String text, int tint) {
        ui.tag(PlainText.oneLine(text), ui.bounds().centreX(), 170, ui.type().title(), tint);
    }
}
