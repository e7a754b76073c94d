package darkstar.client.lab;

import darkstar.client.hud.Hud;
import darkstar.client.hud.ProfilerPanel;
import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.play.ScreenContext;
import darkstar.client.scene.PatternScene;
import darkstar.client.scene.TickPacer;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Screen;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.Content;
import darkstar.core.rules.Rules;
import darkstar.danmaku.Body;
import darkstar.danmaku.Rehearsal;
import darkstar.danmaku.math.Vec3;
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
    private final Slider slider = new Slider();
    private final TickPacer pacer = new TickPacer();
    private PatternScene.Vantage vantage = new PatternScene.Vantage(false, -28, -16, 118);
    private Rehearsal rehearsal;
    private int count;

    public BulletStressScreen(ScreenContext context, Rules rules, int count) {
        this.context = context;
        this.rules = rules;
        this.count = count;
        rehearsal = rehearsal(context.content(), rules, count);
    }

    @Override
    public void enter() {
        Logger.info("Stress scene");
    }

    @Override
    public void frame(Ui ui) {
        Input input = ui.input();
        Vec3 move = LabScreen.movePerTick(input, rules);
        float tickShare = pacer.run(Math.min(LONGEST_STEP, ui.seconds()), () -> {
            rehearsal.tick(move);
            return true;
        });
        PatternScene patternScene = context.scene().patternScene();
        patternScene.advance(ui.seconds());
        patternScene.draw(rehearsal, vantage, 1 - tickShare, ui.pixelsWide(), ui.pixelsHigh());
        ProfilerPanel.draw(ui, context.scene().profile());
        showControls(ui);
        if (input.take(Action.CAMERA)) {
            vantage = vantage.seated(!vantage.seated());
        } else if (input.take(Action.BACK)) {
            context.screens().back();
        }
    }

    private void showControls(Ui ui) {
        int last = NOTCHES.size() - 1;
        int notch = (int) NOTCHES.stream().filter(each -> each < count).count();
        Text contacts = Text.body(
                        ui,
                        EnglishText.count(rehearsal.hits(), "hit") + "  ·  "
                                + EnglishText.count(rehearsal.grazes(), "graze"))
                .muted();
        Layout keys = Layout.row(24)
                .add(LabPanels.button(ui, "Fewer", Action.SCRUB_BACK))
                .add(LabPanels.button(ui, "More", Action.SCRUB_ON))
                .add(LabPanels.button(ui, vantage.seated() ? "View: defender" : "View: onlooker", Action.CAMERA))
                .spring()
                .add(LabPanels.button(ui, "Back", Action.BACK));
        Layout.column(12)
                .padding(18, 12)
                .background(PanelFrames.glass(ui))
                .add(Widgets.nameAndValue(
                        Text.strong(ui, "Stress scene: " + EnglishText.count(count, "bullet")), contacts))
                .add(slider.layout(ui, (float) notch / last, share -> move(notch, (int) Math.round(share * last))))
                .add(keys)
                .withWidth(760)
                .drawIn(Hud.area(ui), Anchor.BOTTOM);
        move(notch, notch + (ui.input().take(Action.SCRUB_ON) ? 1 : ui.input().take(Action.SCRUB_BACK) ? -1 : 0));
    }

    private void move(int fromNotch, int toNotch) {
        if (toNotch != fromNotch && toNotch >= 0 && toNotch < NOTCHES.size()) {
            count = NOTCHES.get(toNotch);
            rehearsal = rehearsal(context.content(), rules, count);
        }
    }

    /** The scene, before its first tick. */
    public static Rehearsal rehearsal(Content content, Rules rules, int count) {
        Rehearsal.Conditions usual = PatternScene.conditions(rules, 0, 0);
        return new Rehearsal(
                Content.trusting(content.asset("patterns/stress.lua")::pattern),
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
