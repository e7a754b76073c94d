package darkstar.client.ui;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.client.input.Input;
import darkstar.client.input.KeyOrButton;
import darkstar.client.scene.WithOpenGl;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.scene.Target;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A text field, through key and mouse events. */
@ExtendWith(WithOpenGl.class)
class TextFieldTest {
    private static final Box FIELD = new Box(100, 100, 300, 44);
    private static final Box BUTTON = new Box(100, 200, 300, 44);

    private final Input input = new Input(key -> Optional.empty());
    private final Form form = new Form();
    private String text = "Ada Byron";

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'Bo                                    | Bo
            End '!                                 | Ada Byron!
            Home Right Delete 'v                   | Ava Byron
            End Left Left Backspace                | Ada Byon
            End Ctrl+Backspace                     | Ada_
            Home Shift+Right Shift+Right 'Id       | Ida Byron
            End Ctrl+Shift+Left Ctrl+X Home Ctrl+V | ByronAda_
            Ctrl+C End Ctrl+V Ctrl+V               | Ada ByronAda
            End Super+A Delete                     |
            'e\u0301𝄞x Left Backspace Backspace      | x
            """)
    void keysEditAsTheyDoEverywhere(String keys, String expected) {
        for (String key : keys.split(" +", -1)) {
            if (key.startsWith("'")) {
                key.substring(1).codePoints().forEach(input::typed);
            } else {
                List<Integer> chord = Stream.of(key.split("\\+", -1))
                        .map(name -> KeyOrButton.named(name).code())
                        .toList();
                chord.forEach(code -> input.key(code, true, false));
                chord.forEach(code -> input.key(code, false, false));
            }
        }

        assertThat(run()).isEqualTo(expected == null ? "" : expected.replace('_', ' '));
    }

    @Test
    void pastedLinesBecomeOneAndADragSelects() {
        input.text().clipboard().write().accept(" I\nt ");
        input.pointerMoved(FIELD.x() + 1, FIELD.centreY());
        input.button(0, true);
        input.pointerMoved(BUTTON.right() - 1, BUTTON.centreY());
        input.button(0, false);
        Stream.of("Shift", "Insert")
                .forEach(name -> input.key(KeyOrButton.named(name).code(), true, false));

        assertThat(run()).isEqualTo("I t");
    }

    private String run() {
        try (Ui ui = new Ui(input, signal -> {});
                Target target = new Target(16, 16, 1)) {
            for (int frame = 0; frame < 20; frame++) {
                target.capture(() -> ui.frame(1200, 720, 0.1f, each -> {
                    text = form.field(ui, FIELD, text, "", 12, Palette.TEXT);
                    form.button(ui, BUTTON, "Other");
                    form.end(ui);
                }));
            }
        }
        return text;
    }
}
