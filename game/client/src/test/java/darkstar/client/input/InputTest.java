package darkstar.client.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.*;

import darkstar.core.state.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputTest {
    private final Input input = new Input(key -> key == GLFW_KEY_W ? Optional.of("z") : Optional.empty());

    private void tap(int key) {
        input.key(key, true, false);
        input.key(key, false, false);
    }

    @Test
    void tapsWithinOneFrameArriveInOrderOneAFrame() {
        tap(GLFW_KEY_DOWN);
        tap(GLFW_KEY_ENTER);
        input.beginFrame(1, 0);
        assertThat(input.take(Action.CONFIRM)).isFalse();
        assertThat(input.take(Action.MENU_DOWN)).isTrue();
        assertThat(input.take(Action.AIM_DOWN))
                .as("the same key's other meaning")
                .isFalse();
        input.beginFrame(1, 0);
        assertThat(input.take(Action.CONFIRM)).isTrue();
    }

    @Test
    void aKeyHeldFromTheLastTurnDoesNothing() {
        input.key(GLFW_KEY_ENTER, true, false);
        input.beginFrame(1, 0);
        input.ignoreHeld();
        input.key(GLFW_KEY_ENTER, true, true);
        input.beginFrame(1, 0);
        assertThat(input.isHeld(Action.CONFIRM)).isFalse();
        assertThat(input.takeRepeating(Action.CONFIRM)).isFalse();
    }

    @Test
    void aQuickDragCountsOnlyWhatMovedWhileTheButtonWasDown() {
        input.pointerMoved(100, 0);
        input.button(0, true);
        input.pointerMoved(160, 0);
        input.button(0, false);
        input.pointerMoved(900, 0);
        float dragged = 0;
        for (int frame = 0; frame < 6; frame++) {
            input.beginFrame(2, 0);
            dragged += input.pointer().isLeftHeld() ? input.pointer().dx() : 0;
        }
        assertThat(dragged).isEqualTo(30);
    }

    @Test
    void promptsNameKeysAsTheLayoutPrintsThem() {
        assertThat(Stream.of(Action.FORWARD, Action.FIRE, Action.WEAPON_2, Action.BACK)
                        .map(input::label))
                .containsExactly("Z", "F", "2", "Esc");
    }

    @Test
    void aMouseButtonCanBeBoundAndThenNoLongerLooksAround() {
        List<KeyOrButton> captured = new ArrayList<>();
        input.capture(captured::add);
        input.button(1, true);
        input.button(1, false);
        input.beginFrame(1, 0);
        input.capture(null);
        assertThat(captured).containsExactly(KeyOrButton.named("MouseRight"));

        input.setControls(Side.both(side -> ControlBindings.USUAL.binding(Action.FIRE, captured.get(0))));
        input.button(1, true);
        input.beginFrame(1, 0);

        assertThat(input.take(Action.FIRE)).isTrue();
        assertThat(input.pointer().isRightHeld()).isFalse();
        assertThat(input.label(Action.FIRE)).isEqualTo("MouseRight");
    }

    @ParameterizedTest
    @CsvSource({
        "a swipe, -0.25, 41, -11, -1",
        "a fast swipe, 2.5, 10, 25, 1",
        "one slow notch on a Mac, 0.1, 1, 1, 1",
        "a notched wheel, -1, 3, -3, -3"
    })
    void scrollingAddsUpToRowsAndASwipeTurnsOnePage(String what, float notches, int frames, int rows, int pages) {
        for (int swipe = 0; swipe < 2; swipe++) {
            int rowsMoved = 0;
            int pagesTurned = 0;
            for (int frame = 0; frame < frames + 30; frame++) {
                input.wheel(frame < frames ? notches : 0);
                input.beginFrame(1, 1 / 60f);
                rowsMoved += input.pointer().wheelRows();
                pagesTurned += input.pointer().wheelPages();
            }
            assertThat(List.of(rowsMoved, pagesTurned)).as(what).containsExactly(rows, pages);
        }
    }
}
