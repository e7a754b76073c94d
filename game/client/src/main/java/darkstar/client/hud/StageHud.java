package darkstar.client.hud;

import static java.util.Objects.requireNonNull;

import darkstar.client.input.Action;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.WeaponColours;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.TextWithKeys;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.TextSanitiser;
import darkstar.core.match.Match;
import darkstar.core.match.Phase;
import darkstar.core.solo.StageView;
import darkstar.core.stage.Stage;
import darkstar.core.stage.StageInstruction;
import darkstar.core.state.Side;
import darkstar.core.state.StageProgress;
import darkstar.danmaku.Body;
import darkstar.render3d.canvas.TextStyle;
import darkstar.render3d.scene.Colours;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** The display of a solo stage: lives, score, enemies' health, and whatever the stage has to say. */
final class StageHud {
    private static final float CORNER_WIDTH = 200;
    private static final float STAR_WIDTH = 460;
    private static final float SPEECH_WIDTH = 620;

    /** The height kept for the counter even while there is none, so that the announcements under it hold still. */
    private static final float COUNTER_ROOM = 44;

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

    /** The panels along the top of the window. */
    Element scoreboard() {
        return Layout.row(0)
                .add(CORNER_WIDTH, ship())
                .fill(
                        match.phase() == Phase.OVER
                                ? Element.EMPTY
                                : health().withWidth(STAR_WIDTH).aligned(Anchor.TOP))
                .add(CORNER_WIDTH, score());
    }

    /** The stage's counter and announcements, which go under the scoreboard. */
    Element announcements() {
        Layout lines = Layout.column(6);
        if (match.phase() == Phase.OVER) {
            return lines;
        }
        lines.add(
                COUNTER_ROOM,
                view.count()
                        .map(count -> {
                            String label = ui.canvas()
                                    .fit(
                                            TextSanitiser.oneLine(count.label()),
                                            ui.type().strong(),
                                            300);
                            String goal = count.goal() > 0 ? " / " + count.goal() : "";
                            return tag(
                                    label + "  " + count.value() + goal,
                                    ui.type().strong(),
                                    Palette.TEXT);
                        })
                        .orElse(Element.EMPTY));
        if (match.phase() == Phase.HAND_OVER) {
            int bonus = requireNonNull(match.keyframe().run()).bonus();
            lines.add(tag(view.act().name(), ui.type().title(), Palette.TEXT))
                    .addIf(
                            bonus > 0,
                            tag(
                                    "Cleared  +" + EnglishText.number(bonus),
                                    ui.type().heading(),
                                    Palette.SCRAP));
        } else {
            view.banner().ifPresent(text -> lines.add(tag(text, ui.type().title(), Palette.STAR)));
        }
        return lines;
    }

    /** What a character is saying, which goes at the bottom of the window. */
    Element speech() {
        return view.speech()
                .filter(say -> match.phase() != Phase.OVER)
                .map(this::speech)
                .orElse(Element.EMPTY);
    }

    private Element speech(StageInstruction.Say say) {
        return panel().padding(16, 12)
                .add(Text.label(ui, TextSanitiser.oneLine(say.speaker()).toUpperCase(Locale.ROOT))
                        .colour(Palette.STAR))
                .add(new TextWithKeys(ui, say.text()))
                .withWidth(SPEECH_WIDTH);
    }

    private Layout panel() {
        return Layout.column(4).padding(12, 10).background(PanelFrames.glass(ui));
    }

    private Element ship() {
        Element life = box -> {
            float x = box.centreX();
            float y = box.centreY();
            ui.canvas().polygon(colour, x, y - 9, x + 8, y + 8, x, y + 4, x - 8, y + 8);
        };
        Layout lives =
                Layout.row(6).addAll(Collections.nCopies(match.pilot(Side.P1).hull(), life.withWidth(16)));
        Layout power = Layout.row(4);
        for (int level = 0; level <= StageProgress.MOST_POWER; level++) {
            power.fill(Widgets.bar(ui, 7, level <= view.run().power() ? 1 : 0, Palette.AMBER));
        }
        return panel().fill(Layout.row(0).add(60, Text.label(ui, "LIVES")).fill(lives))
                .fill(Layout.row(0).add(60, Text.label(ui, "POWER")).fill(power))
                .addIf(view.stage().bombs() + view.run().bombs() > 0, bombs());
    }

    private Element bombs() {
        Element bomb = box -> ui.canvas().disc(box.centreX(), box.centreY(), 5.5f, Palette.DANGER);
        return Layout.row(0)
                .add(60, Text.label(ui, "BOMBS"))
                .fill(Layout.row(3).addAll(Collections.nCopies(view.run().bombs(), bomb.withWidth(11))))
                .addIf(view.run().bombs() < Stage.MOST_BOMBS - 2, Widgets.keys(ui, Action.BOMB));
    }

    private Element score() {
        String grazes = EnglishText.number(match.pilot(Side.P1).tally().grazes());
        return panel().add(Widgets.nameAndValue(
                        Text.label(ui, "SCORE"),
                        Text.heading(ui, EnglishText.number(view.run().score()))))
                .add(Widgets.nameAndValue(
                        Text.label(ui, "GRAZES"), Text.strong(ui, grazes).colour(Palette.SCRAP)));
    }

    /** A bar for each boss, side by side, and the star's if it can be hurt or has no boss before it. */
    private Element health() {
        List<StageView.Boss> bosses = view.bosses();
        Layout bars = Layout.row(14);
        for (int i = 0; i < bosses.size(); i++) {
            bars.fill(boss(
                    bosses.get(i),
                    bosses.size() <= 2,
                    i == bosses.size() - 1 && !view.act().isPhase()));
        }
        boolean star = bosses.isEmpty() || view.act().isPhase();
        return panel().addIf(star, star()).addIf(!bosses.isEmpty(), bars);
    }

    private Element boss(StageView.Boss boss, boolean withPhase, boolean timed) {
        List<StageInstruction.BossPhase> phases = boss.plan().phases();
        int hue = WeaponColours.ofHue(boss.plan().hue());
        Layout bar = Layout.row(3);
        for (int i = phases.size() - 1; i >= 0; i--) {
            float share = i < boss.phase() ? 0 : i > boss.phase() ? 1 : boss.health();
            bar.fill(
                    phases.get(i).health(),
                    Widgets.bar(ui, 11, share, i == boss.phase() ? hue : Colours.fade(hue, 0.45f)));
        }
        String name = TextSanitiser.oneLine(boss.plan().name()
                + (withPhase ? " · " + phases.get(boss.phase()).name() : ""));

        return Layout.column(4)
                .add(25, Layout.row(6).fill(Text.strong(ui, name)).addIf(timed, Text.small(ui, timeLeft())))
                .add(20, bar);
    }

    private String timeLeft() {
        return (view.act().ticks() - match.turnTicks()) / Body.TICKS_PER_SECOND + " s";
    }

    /** The star's health is one bar that empties from the right, with a part for each phase as wide as its health. */
    private Element star() {
        Stage.Act act = view.act();

        List<Stage.Act> acts = view.stage().acts();
        int now = view.part().act();
        Layout bar = Layout.row(3);
        for (int i = acts.size() - 1; i >= 0; i--) {
            int health = acts.get(i).health();
            if (health > 0) {
                float share = i < now ? 0 : i > now ? 1 : (float) view.health() / health;
                bar.fill(health, Widgets.bar(ui, 11, share, i == now ? Palette.DANGER : Palette.STAR));
            }
        }
        Text status = Text.small(ui, act.isPhase() ? timeLeft() : "The star is shielded");
        return Layout.column(4)
                .add(25, Widgets.nameAndValue(Text.strong(ui, TextSanitiser.oneLine(act.name())), status))
                .add(20, bar);
    }

    private Element tag(String text, TextStyle style, int tint) {
        return Widgets.tag(ui, TextSanitiser.oneLine(text), style, tint).aligned(Anchor.TOP);
    }
}
