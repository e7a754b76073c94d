package darkstar.client.scene;

import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.core.content.Barrage;
import darkstar.core.rules.Rules;
import darkstar.danmaku.Rehearsal;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Pattern;
import darkstar.render3d.canvas.Align;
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

    public BarragePreview(PatternScene patternScene, Rules rules) {
        this.patternScene = patternScene;
        this.rules = rules;
    }

    /** Draws the picture at the top of a box, with the barrage's name and line below. */
    public void show(Ui ui, Box box, Barrage barrage) {
        if (rehearsal == null
                || !barrage.pattern().equals(pattern)
                || !rehearsal.field().isLive()) {
            pattern = barrage.pattern();
            rehearsal = new Rehearsal(
                    pattern, PatternScene.conditions(rules, rules.barrage().rank(), showings++));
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
        Box picture = box.row(0, box.width() * 0.75f);
        ui.canvas().picture(patternScene.preview(playing, 1 - tickShare), picture, 8);
        ui.text(barrage.name(), box.row(picture.height() + 14, 24), ui.type().heading(), Align.LEFT, Palette.TEXT);
        ui.canvas()
                .paragraph(
                        barrage.about(),
                        box.row(picture.height() + 44, 44),
                        ui.type().body(),
                        Align.LEFT,
                        Palette.MUTED);
    }
}
