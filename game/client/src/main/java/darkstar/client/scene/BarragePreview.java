package darkstar.client.scene;

import darkstar.client.ui.Palette;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.Barrage;
import darkstar.core.rules.Rules;
import darkstar.danmaku.Rehearsal;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Pattern;
import darkstar.render3d.canvas.Box;
import org.jspecify.annotations.Nullable;

/** A barrage's moving preview, which plays on a loop. */
public final class BarragePreview {
    /** Ticks played before the preview is shown, so that it has bullets in it at once. */
    private static final int HEAD_START = 45;

    private final PatternScene patternScene;
    private final Rules rules;
    private final TickPacer pacer = new TickPacer();
    private @Nullable Pattern pattern;
    private @Nullable Rehearsal rehearsal;
    private int showings;
    private int turns;

    public BarragePreview(PatternScene patternScene, Rules rules) {
        this.patternScene = patternScene;
        this.rules = rules;
    }

    /** Draws the picture at the top of a box, with the barrage's name and description below. */
    public void show(Ui ui, Box box, Barrage barrage) {
        show(ui, box, barrage, 0);
    }

    /** The same, for a barrage that its attacker has turned. */
    public void show(Ui ui, Box box, Barrage barrage, int quarterTurns) {
        if (rehearsal == null
                || !barrage.pattern().equals(pattern)
                || quarterTurns != turns
                || !rehearsal.field().isLive()) {
            pattern = barrage.pattern();
            turns = quarterTurns;
            rehearsal = new Rehearsal(
                    pattern, PatternScene.conditions(rules, rules.barrage().rank(), showings++), 90f * turns);
            while (rehearsal.ticks() < HEAD_START) {
                rehearsal.tick(Vec3.ZERO);
            }
        }
        Rehearsal playing = rehearsal;
        float tickShare = pacer.run(ui.seconds(), () -> {
            playing.tick(Vec3.ZERO);
            return true;
        });
        patternScene.advance(ui.seconds());
        Element picture = cell -> ui.canvas().picture(patternScene.preview(playing, 1 - tickShare), cell, 8);
        Layout.column(14)
                .add(pictureHeight(box), picture)
                .fill(Layout.column(6)
                        .add(Text.heading(ui, barrage.name()))
                        .fill(Text.body(ui, barrage.about()).muted().wrapped()))
                .draw(box);
    }

    /** Draws an empty frame where the picture would be, with a hint in it. */
    public static void showEmpty(Ui ui, Box box, String hint) {
        Layout frame = Layout.row(0)
                .background(cell -> ui.canvas().outline(cell, 8, 1, Palette.LINE))
                .fill(Text.body(ui, hint).muted().centred());
        Layout.column(0).add(pictureHeight(box), frame).draw(box);
    }

    private static float pictureHeight(Box box) {
        return box.width() * 3 / 4;
    }
}
