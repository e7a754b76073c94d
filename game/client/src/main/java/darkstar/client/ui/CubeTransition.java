package darkstar.client.ui;

import darkstar.danmaku.math.Dice;
import darkstar.render3d.motion.Ease;
import darkstar.render3d.scene.Target;
import java.util.List;
import org.joml.Quaternionf;

/** A change of scene: the camera pulls back from the old screen, the cube turns, and the camera closes in on the new. */
final class CubeTransition implements AutoCloseable {
    private static final float SECONDS = 0.7f;
    private static final int STARS = 180;
    private static final float PULL_BACK = 2.6f;

    private final Target before;
    private final Target after;
    private final boolean deeper;
    private boolean hasAfter;
    private float age;

    /** Make it once the old screen's last frame has been drawn. Going {@code deeper} turns one way, and coming back the other. */
    CubeTransition(Ui ui, boolean deeper) {
        this.deeper = deeper;
        before = new Target(ui.pixelsWide(), ui.pixelsHigh(), 1);
        after = new Target(ui.pixelsWide(), ui.pixelsHigh(), 1);
        ui.copyInto(before);
    }

    /** Any key ends it, and then goes to the new screen, so that nothing is lost by being quick. */
    boolean isOver(Ui ui) {
        return age >= SECONDS
                || ui.input().isAnyPressed()
                || !ui.input().text().edits().isEmpty();
    }

    void draw(Ui ui, Screen next) {
        if (hasAfter) {
            age += ui.seconds();
        } else {
            hasAfter = true;
            ui.drawFrozen(after, next::frame);
        }
        float share = Math.min(1, age / SECONDS);
        float away = Ease.QUAD.out().at(2 * Math.min(share, 1 - share));
        float turned = Ease.SMOOTH.at((share - 0.12f) / 0.76f);
        Quaternionf turn = new Quaternionf()
                .rotationX(0.22f * away)
                .mul(PictureCube.showing(0).slerp(PictureCube.showing(1), deeper ? turned : 1 - turned));
        ui.clear();
        drawStars(ui, deeper ? turned : -turned);
        List<Target> faces = deeper ? List.of(before, after) : List.of(after, before);
        PictureCube.draw(
                ui,
                face -> face < faces.size() ? faces.get(face) : null,
                turn,
                PictureCube.FILLING + PULL_BACK * away,
                0,
                ui.bounds().width() / ui.bounds().height());
    }

    /** Nearer stars slide further as the cube turns. The tint goes over them, which also puts them under the cube. */
    private static void drawStars(Ui ui, float turned) {
        Dice dice = new Dice(0, "turnstile", 0);
        for (int star = 0; star < STARS; star++) {
            float nearness = Ease.CUBIC.at(dice.next());
            float x = (dice.next() + 1 + 0.12f * turned * (0.3f + nearness)) % 1;
            ui.canvas()
                    .disc(
                            x * ui.bounds().width(),
                            dice.next() * ui.bounds().height(),
                            0.8f + 1.2f * nearness,
                            Palette.TEXT);
        }
        ui.canvas().gradient(ui.bounds(), 0x603A1C80, 0x60082858);
    }

    @Override
    public void close() {
        before.close();
        after.close();
    }
}
