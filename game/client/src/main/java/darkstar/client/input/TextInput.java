package darkstar.client.input;

import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT_SUPER;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** What has been typed in this frame, as edits in their order, and the clipboard that they use. */
public final class TextInput {
    private final IntFunction<Optional<String>> layout;
    private final List<TextEdit> edits = new ArrayList<>();
    private boolean commandHeld;
    private Clipboard clipboard = Clipboard.inMemory();

    TextInput(IntFunction<Optional<String>> layout) {
        this.layout = layout;
    }

    public List<TextEdit> edits() {
        return Collections.unmodifiableList(edits);
    }

    /** The characters among the edits. */
    public String typed() {
        return edits.isEmpty() ? "" : edits.stream().map(TextEdit::text).collect(Collectors.joining());
    }

    public Clipboard clipboard() {
        return clipboard;
    }

    public void useClipboard(Clipboard system) {
        clipboard = system;
    }

    void beginFrame() {
        edits.clear();
    }

    void type(int codePoint) {
        edits.add(TextEdit.typing(Character.toString(codePoint)));
    }

    /** {@code modifiers} has a bit for each of {@link KeyOrButton#MODIFIERS}. */
    void key(int key, boolean isDown, int modifiers) {
        if (key == GLFW_KEY_LEFT_SUPER) {
            commandHeld = isDown;
        } else if (isDown && key > 0) {
            TextEdit.Modifiers held = new TextEdit.Modifiers(
                    (modifiers & 1) != 0, (modifiers & 2) != 0, (modifiers & 4) != 0, commandHeld);
            TextEdit.ofKey(key, held, () -> layout.apply(key)).ifPresent(edits::add);
        }
    }
}
