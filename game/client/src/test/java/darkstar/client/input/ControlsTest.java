package darkstar.client.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_A;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_F1;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_LEFT;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_RIGHT_CONTROL;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_SLASH;
import static org.lwjgl.glfw.GLFW.GLFW_KEY_W;

import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.display.Gamepad;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.lwjgl.system.Platform;

/** Gamepads and rebinding. */
class ControlsTest {
    private static final Gamepad A_DOWN = new Gamepad(1, Gamepad.AT_REST.axes());
    private static final Gamepad LEANING_RIGHT = new Gamepad(0, List.of(1f, 0f, 0f, 0f, 0f, 0f));

    private final Input input = new Input(key -> Optional.empty());

    private Input pads(Gamepad... pads) {
        input.gamepads(List.of(pads));
        input.beginFrame(1, 0);
        return input;
    }

    private Input key(int key, boolean down) {
        input.key(key, down, false);
        input.beginFrame(1, 0);
        return input;
    }

    @Test
    void theUsualControlsHaveNoConflictsAndEveryNameReadsBack() {
        for (Action action : Action.values()) {
            for (boolean onPad : List.of(false, true)) {
                assertThat(ControlBindings.USUAL.conflicts(action, onPad))
                        .as("%s", action)
                        .isEmpty();
                ControlBindings.USUAL
                        .of(action, onPad)
                        .forEach(control ->
                                assertThat(KeyOrButton.named(control.name())).isEqualTo(control));
            }
        }
    }

    @Test
    void aConflictIsOnlyWithWhatIsLiveInTheSamePlace() {
        ControlBindings controls = ControlBindings.USUAL.binding(Action.FIRE, KeyOrButton.named("T"));
        assertThat(controls.conflicts(Action.FIRE, false)).containsExactly(Action.RETRY);
        assertThat(controls.binding(Action.SINK, KeyOrButton.named("shift+w")).conflicts(Action.SINK, false))
                .containsExactly(Action.FORWARD);
    }

    @Test
    void aChordIsCapturedBoundForOnePilotAndIsNotAlsoItsPlainKey() {
        List<KeyOrButton> captured = new ArrayList<>();
        input.capture(captured::add);
        key(GLFW_KEY_RIGHT_CONTROL, true);
        assertThat(key(GLFW_KEY_F, true).take(Action.FIRE)).isFalse();
        input.capture(null);
        key(GLFW_KEY_F, false);
        input.setControls(List.of(ControlBindings.USUAL, ControlBindings.USUAL.binding(Action.SHOP, captured.get(0))));

        assertThat(key(GLFW_KEY_F, true).take(Action.SHOP)).isFalse();
        key(GLFW_KEY_F, false).usePilot(Side.P2, true);
        assertThat(input.label(Action.SHOP)).isEqualTo("Ctrl+F");
        assertThat(key(GLFW_KEY_F, true).take(Action.FIRE)).isFalse();
        assertThat(input.take(Action.SHOP)).isTrue();
    }

    @Test
    void onePadIsSharedButOfTwoOnlyThePilotsOwnIsHeard() {
        input.usePilot(Side.P2, true);
        assertThat(pads(A_DOWN).take(Action.CONFIRM)).isTrue();
        assertThat(input.label(Action.FIRE)).isEqualTo("RT");
        pads(Gamepad.AT_REST, Gamepad.AT_REST);
        assertThat(pads(A_DOWN, Gamepad.AT_REST).take(Action.CONFIRM)).isFalse();
        assertThat(pads(A_DOWN, A_DOWN).take(Action.CONFIRM)).isTrue();
        assertThat(pads(LEANING_RIGHT, Gamepad.AT_REST).stick()).isEqualTo(Vec3.ZERO);
        assertThat(pads(Gamepad.AT_REST, LEANING_RIGHT).stick()).isEqualTo(new Vec3(1, 0, 0));
    }

    @Test
    void pullingAPadOutOrLosingTheFocusLetsGo() {
        assertThat(pads(A_DOWN).isHeld(Action.CONFIRM)).isTrue();
        assertThat(pads().isHeld(Action.CONFIRM)).isFalse();
        assertThat(input.label(Action.FIRE)).isEqualTo("F");

        assertThat(key(GLFW_KEY_W, true).isHeld(Action.FORWARD)).isTrue();
        input.focusLost();
        input.beginFrame(1, 0);
        assertThat(input.isHeld(Action.FORWARD)).isFalse();
    }

    @Test
    void aKeyThatWasBoundBeforeRecallExistedDoesNotAlsoRecall() {
        assertThat(ControlBindings.USUAL.actions(KeyOrButton.named("R"))).contains(Action.RECALL_AIM);
        ControlBindings stored =
                ControlBindings.read(1, false, false, Map.of("rise", KeyOrButton.named("R")), Map.of());
        assertThat(stored.actions(KeyOrButton.named("R"))).contains(Action.RISE).doesNotContain(Action.RECALL_AIM);
        assertThat(stored.conflicts(Action.RECALL_AIM, false)).containsExactly(Action.RISE);
    }

    @Test
    void aLaterActionGivesWayToAStoredBinding() {
        ControlBindings stored = ControlBindings.USUAL.binding(Action.FIRE, KeyOrButton.named("C"));

        assertThat(stored.of(Action.BOMB, false)).containsExactly(KeyOrButton.named("Y"));
        assertThat(stored.conflicts(Action.FIRE, false)).isEmpty();
        assertThat(ControlBindings.USUAL.of(Action.BOMB, false)).containsExactly(KeyOrButton.named("C"));
    }

    @Test
    void aWornStickAtRestMovesNothingAndStillWorksAfterAHandOver() {
        assertThat(pads(sticks(0.24f, 0.265f)).lean(Action.LEFT, Action.RIGHT)).isZero();
        assertThat(input.lean(Action.AIM_LEFT, Action.AIM_RIGHT)).isZero();
        pads(sticks(0.2f, 0.2f)).ignoreHeld();
        assertThat(pads(sticks(1, 0.2f)).stick()).isEqualTo(new Vec3(1, 0, 0));
        assertThat(pads(sticks(0.2f, -1)).lean(Action.AIM_LEFT, Action.AIM_RIGHT))
                .isEqualTo(-1);
    }

    @Test
    void aLeanHeldThroughAHandOverIsIgnoredAloneUntilItRestsOrIsPushedAfresh() {
        pads(sticks(1, 0.35f)).ignoreHeld();
        assertThat(pads(sticks(0.9f, 0.4f)).flatStick()).isEqualTo(Vec3.ZERO);
        assertThat(pads(sticks(0.9f, 1)).lean(Action.AIM_LEFT, Action.AIM_RIGHT))
                .isEqualTo(1);
        assertThat(input.stick()).isEqualTo(Vec3.ZERO);
        pads(sticks(0.2f, 0));
        assertThat(pads(sticks(1, 0)).stick()).isEqualTo(new Vec3(1, 0, 0));
    }

    @Test
    void keysWinOverAStick() {
        KeyAdjustedValue yaw = new KeyAdjustedValue(Action.AIM_LEFT, Action.AIM_RIGHT, 1, 60);
        assertThat(yaw.turn(pads(sticks(0.5f, 0.5f)), 0.1f)).isPositive();
        assertThat(yaw.turn(key(GLFW_KEY_LEFT, true), 0.1f)).isEqualTo(-1);
        assertThat(key(GLFW_KEY_A, true).stick()).isEqualTo(new Vec3(-1, 0, 0));
    }

    @Test
    void everyActionOnAFunctionKeyHasASecondKeyWhichAMacNamesFirst() {
        assertThat(Stream.of(Action.values())
                        .filter(action -> ControlBindings.USUAL
                                .of(action, false, Platform.WINDOWS)
                                .get(0)
                                .name()
                                .matches("F\\d+"))
                        .map(action -> ControlBindings.USUAL
                                .of(action, false, Platform.MACOSX)
                                .get(0)
                                .name()))
                .containsExactly("/", "Ctrl+O", "Ctrl+P", "Alt+Enter", "Ctrl+I");
        assertThat(key(GLFW_KEY_SLASH, true).take(Action.HELP)).isTrue();
        assertThat(key(GLFW_KEY_F1, true).take(Action.HELP)).isTrue();
    }

    @Test
    void aSecondKeyGivesWayToAStoredBinding() {
        ControlBindings stored = ControlBindings.USUAL.binding(Action.FIRE, KeyOrButton.named("/"));
        assertThat(stored.actions(KeyOrButton.named("/"))).containsExactly(Action.FIRE);
        assertThat(stored.of(Action.HELP, false)).containsExactly(KeyOrButton.named("F1"));
    }

    /** How far each stick leans to the right. */
    private static Gamepad sticks(float left, float right) {
        return new Gamepad(0, List.of(left, 0f, right, 0f, 0f, 0f));
    }
}
