package darkstar.client.lab;

import darkstar.client.hud.ProfilerPanel;
import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.play.ScreenContext;
import darkstar.client.scene.PatternScene;
import darkstar.client.scene.TickPacer;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Screen;
import darkstar.client.ui.Ui;
import darkstar.core.content.Content;
import darkstar.core.rules.Rules;
import darkstar.danmaku.Body;
import darkstar.danmaku.Rehearsal;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Pattern;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.util.List;
import org.tinylog.Logger;

/** As many live, colliding bullets as a slider asks for, to see what a machine can do. */
public final class BulletStressScreen implements Screen {
    public static final int FEWEST = 1000;
    public static final int MOST = 1_000_000;
    static final int USUAL = 20_000;

    private static final List<Integer> NOTCHES =
            List.of(FEWEST, 2000, 5000, 10_000, USUAL, 50_000, 100_000, 200_000, 500_000, MOST);

    /** A slow machine slows the world down, where catching up would only make each frame slower still. */
    private static final float LONGEST_STEP = 2f / Body.TICKS_PER_SECOND;

    private final ScreenContext context;
    private final Rules rules;
    private final Pattern galaxy;
    private final TickPacer pacer = new TickPacer();
    private PatternScene.Vantage vantage = new PatternScene.Vantage(false, -28, -16, 118);
    private Rehearsal rehearsal;
    private int count;
    private boolean sliding;

    public BulletStressScreen(ScreenContext context, Rules rules, int count) {
        this.context = context;
        this.rules = rules;
        this.count = count;
        galaxy = Content.trusting(context.content().asset("patterns/stress.lua")::pattern);
        rehearsal = rehearse();
    }

    @Override
    public void enter() {
        Logger.info("Stress scene");
    }

    @Override
    public void frame(Ui ui) {
        Input input = ui.input();
        Vec3 move = LabScreen.stride(input, rules);
        float tickShare = pacer.run(Math.min(LONGEST_STEP, ui.seconds()), () -> {
            rehearsal.tick(move);
            return true;
        });
        PatternScene patternScene = context.scene().patternScene();
        patternScene.advance(ui.seconds());
        patternScene.draw(rehearsal, vantage, 1 - tickShare, ui.pixelsWide(), ui.pixelsHigh());
        ProfilerPanel.draw(ui, context.scene().profile());
        drawSlider(ui, new Box(ui.bounds().centreX() - 380, ui.bounds().bottom() - 116, 760, 100));
        if (input.take(Action.CAMERA)) {
            vantage = vantage.seated(!vantage.seated());
        } else if (input.take(Action.BACK)) {
            context.screens().back();
        }
    }

    private void drawSlider(Ui ui, Box panel) {
        ui.canvas().fill(panel, 10, Palette.GLASS);
        Box room = panel.inset(12).column(6, panel.width() - 36);
        ui.text(
                "Stress scene: " + EnglishText.count(count, "bullet"),
                room.row(0, 22),
                ui.type().strong(),
                Align.LEFT,
                Palette.TEXT);
        ui.text(
                EnglishText.count(rehearsal.hits(), "hit") + "  ·  " + EnglishText.count(rehearsal.grazes(), "graze"),
                room.row(0, 22),
                ui.type().body(),
                Align.RIGHT,
                Palette.MUTED);
        Box keys = room.row(52, 28);
        LabPanels.button(ui, keys.column(0, 100), "Fewer", Action.SCRUB_BACK);
        LabPanels.button(ui, keys.column(108, 100), "More", Action.SCRUB_ON);
        LabPanels.button(
                ui, keys.column(216, 160), vantage.seated() ? "View: defender" : "View: onlooker", Action.CAMERA);
        LabPanels.button(ui, keys.column(keys.width() - 90, 90), "Back", Action.BACK);

        int last = NOTCHES.size() - 1;
        int notch = (int) NOTCHES.stream().filter(each -> each < count).count();
        Box bar = room.row(33, 7);
        ui.bar(bar, (float) notch / last, Palette.STAR);
        ui.canvas().disc(bar.x() + bar.width() * notch / last, bar.centreY(), 7, Palette.TEXT);
        Input input = ui.input();
        sliding = input.pointer().isPressedIn(bar.inset(-9))
                || (sliding && input.pointer().isLeftHeld());
        int next = sliding
                ? Math.round((input.pointer().x() - bar.x()) / bar.width() * last)
                : notch + (input.take(Action.SCRUB_ON) ? 1 : input.take(Action.SCRUB_BACK) ? -1 : 0);
        if (next != notch && next >= 0 && next <= last) {
            count = NOTCHES.get(next);
            rehearsal = rehearse();
        }
    }

    private Rehearsal rehearse() {
        Rehearsal.Conditions usual = PatternScene.conditions(rules, 0, 0);
        return new Rehearsal(
                galaxy,
                new Rehearsal.Conditions(
                        usual.range(),
                        usual.coreRadius(),
                        usual.grazeMargin(),
                        usual.graceTicks(),
                        Integer.MAX_VALUE,
                        count,
                        (float) count / MOST,
                        0));
    }
}
