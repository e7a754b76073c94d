package darkstar.client.ui;

import darkstar.client.input.Action;
import darkstar.client.ui.layout.Element;
import darkstar.core.content.TextSanitiser;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.canvas.TextStyle;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.stream.Stream;

/** Wrapped text in which an action's name in braces, such as <code>{fire}</code>, is drawn as the player's own key. */
public final class TextWithKeys implements Element {
    private static final float LINE = 25;
    private static final java.util.regex.Pattern PIECE = java.util.regex.Pattern.compile("\\{(\\w+)}([.,]?)|\\S+");

    private final Ui ui;
    private final String text;

    public TextWithKeys(Ui ui, String text) {
        this.ui = ui;
        this.text = text;
    }

    @Override
    public float height(float width) {
        return flow(new Box(0, 0, width, 0), false);
    }

    @Override
    public void draw(Box box) {
        flow(box, true);
    }

    /** Wraps the words to the box's width, draws them if asked to, and returns their height. */
    private float flow(Box box, boolean drawn) {
        TextStyle style = ui.type().body();
        float x = box.x();
        float y = box.y() + LINE / 2;
        for (MatchResult piece :
                PIECE.matcher(TextSanitiser.oneLine(text)).results().toList()) {
            Optional<Action> key = Stream.of(Action.values())
                    .filter(action -> action.name().equalsIgnoreCase(piece.group(1)))
                    .findFirst();
            String word = ui.canvas().fit(key.isPresent() ? piece.group(2) : piece.group(), style, box.width());
            float cap = key.map(ui::keyWidth).orElse(0f);
            float width = cap + ui.canvas().width(word, style);
            if (x + width > box.right() && x > box.x()) {
                x = box.x();
                y += LINE;
            }
            if (drawn) {
                if (key.isPresent()) {
                    ui.keys(x, y, key.get());
                }
                ui.canvas().text(word, x + cap, y, style, Align.LEFT, Palette.TEXT);
            }
            x += width + 0.28f * style.size();
        }
        return y + LINE / 2 - box.y();
    }
}
