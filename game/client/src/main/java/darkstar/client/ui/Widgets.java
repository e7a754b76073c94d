package darkstar.client.ui;

import darkstar.client.input.Action;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.render3d.canvas.TextStyle;
import java.util.List;
import java.util.function.IntConsumer;

/** The small elements that many screens put in their layouts. */
public final class Widgets {
    private static final float TABS_HEIGHT = 38;

    private Widgets() {}

    /** A value between two arrows. {@code onStep} is given -1 or 1 when the value is stepped. */
    public static Element stepper(Ui ui, Form form, String value, int colour, IntConsumer onStep) {
        Element stepper = box -> {
            int step = form.stepper(ui, box, value, colour);
            if (step != 0) {
                onStep.accept(step);
            }
        };
        return stepper.withHeight(Button.HEIGHT);
    }

    /** The choice that is a step on or back from the current one, going round at either end. */
    public static <T> T stepped(List<T> choices, T current, int step) {
        return choices.get(Math.floorMod(choices.indexOf(current) + step, choices.size()));
    }

    /** One of two values. {@code onFlip} is run when the player asks for the other. */
    public static Element toggle(Ui ui, Form form, String value, Runnable onFlip) {
        Element toggle = box -> {
            if (form.toggle(ui, box, value)) {
                onFlip.run();
            }
        };
        return toggle.withHeight(Button.HEIGHT);
    }

    /** {@code onChoice} is given the index of the chosen tab in every frame. */
    public static Element tabs(Ui ui, Form form, List<String> labels, int chosen, IntConsumer onChoice) {
        Element tabs = box -> onChoice.accept(form.tabs(ui, box, labels, chosen));
        return tabs.withHeight(TABS_HEIGHT);
    }

    /** A background that makes a whole layout act as a button, as a row of a list does. */
    public static Element pressable(Ui ui, Form form, Runnable onPress) {
        return box -> {
            if (form.row(ui, box)) {
                onPress.run();
            }
        };
    }

    /** A panel's title, with a line of small print under it. */
    public static Layout titled(Ui ui, String title, String smallPrint) {
        return Layout.column(2).add(Text.title(ui, title)).add(Text.small(ui, smallPrint));
    }

    /** Puts a label in capitals over some content. */
    public static Layout labelled(Ui ui, String label, Element content) {
        return Layout.column(6).add(Text.label(ui, label)).add(content);
    }

    /** A name at the left, which is cut short if need be, and its value at the right. */
    public static Layout nameAndValue(Element name, Element value) {
        return Layout.row(8).fill(name).add(value);
    }

    /** The player's keys for some actions, side by side. */
    public static Element keys(Ui ui, Action... actions) {
        float width = -Ui.KEY_GAP;
        for (Action action : actions) {
            width += ui.keyWidth(action) + Ui.KEY_GAP;
        }
        Element keys = box -> ui.keys(box.x(), box.centreY(), actions);
        return keys.withSize(Math.max(0, width), Ui.KEY_HEIGHT);
    }

    /** Some keys, followed by what they do. */
    public static Layout prompt(Ui ui, Text meaning, Action... actions) {
        return Layout.row(7).padding(4, 2).add(keys(ui, actions)).fill(meaning);
    }

    /** A prompt that presses its action when it is clicked. */
    public static Layout clickablePrompt(Ui ui, Text meaning, Action action) {
        return prompt(ui, meaning, action).background(box -> ui.clickable(box, action));
    }

    /** A bar across its cell, filled to a share from 0 to 1. */
    public static Element bar(Ui ui, float thickness, float share, int colour) {
        Element bar = box -> ui.bar(box, share, colour);
        return bar.withHeight(thickness).aligned(Anchor.CENTRE);
    }

    public static Element icon(Ui ui, Icon icon, float radius, int colour) {
        Element drawing = box -> icon.draw(ui.canvas(), box.centreX(), box.centreY(), radius, colour);
        return drawing.withSize(2 * radius, 2 * radius);
    }

    /** A line of text on a dark pill, for reading over the 3D. */
    public static Element tag(Ui ui, String text, TextStyle style, int colour) {
        return Layout.row(0)
                .padding(0.65f * style.size(), 0)
                .background(box -> ui.canvas().fill(box, 6, Palette.GLASS))
                .fill(new Text(ui, text, style, colour).centred())
                .withHeight(1.75f * style.size());
    }
}
