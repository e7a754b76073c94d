package darkstar.client.ui.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import darkstar.render3d.canvas.Box;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LayoutTest {
    private final List<Box> drawn = new ArrayList<>();
    private final Element probe = drawn::add;

    /** An element that covers a given area, as wrapped text does. */
    private Element paragraph(float area) {
        return new DelegatingElement(probe, () -> 0, width -> area / width);
    }

    @Test
    void aRowGivesFixedAndMeasuredCellsTheirSizeAndSharesTheRestByWeight() {
        Layout.row(10)
                .padding(5, 2)
                .add(40, probe)
                .fill(probe)
                .add(probe.withWidth(30))
                .fill(3, probe)
                .draw(new Box(100, 50, 310, 24));
        assertThat(drawn)
                .containsExactly(
                        new Box(105, 52, 40, 20),
                        new Box(155, 52, 50, 20),
                        new Box(215, 52, 30, 20),
                        new Box(255, 52, 150, 20));
    }

    @Test
    void anAbsentRowLeavesNoGapAndThePanelClosesUp() {
        Element line = probe.withSize(50, 20);
        Box window = new Box(0, 0, 200, 200);
        Box panel = Layout.column(4)
                .padding(8)
                .add(line)
                .addIf(false, line)
                .add(line)
                .drawIn(window, Anchor.BOTTOM_RIGHT);
        assertThat(panel).isEqualTo(new Box(134, 140, 66, 60));
        assertThat(drawn).containsExactly(new Box(142, 148, 50, 20), new Box(142, 172, 50, 20));
    }

    @Test
    void wrappedTextIsMeasuredAtTheWidthOfItsOwnCell() {
        Layout row = Layout.row(10).add(90, probe).fill(paragraph(6000));
        assertThat(Layout.column(0).padding(10).add(row).height(220)).isEqualTo(80);
    }

    @Test
    void aSpringPushesTheFooterDownAPanelOfALeastHeight() {
        Layout.column(0)
                .minHeight(100)
                .add(20, probe)
                .spring()
                .add(30, probe)
                .drawIn(new Box(0, 0, 50, 300), Anchor.TOP);
        assertThat(drawn).containsExactly(new Box(0, 0, 50, 20), new Box(0, 70, 50, 30));
    }

    @Test
    void withTooLittleRoomWeightedCellsVanishAndTheRestCloseUp() {
        Layout.column(20).add(40, probe).fill(probe).add(120, probe).draw(new Box(0, 0, 10, 100));
        assertThat(drawn).containsExactly(new Box(0, 0, 10, 20), new Box(0, 30, 10, 0), new Box(0, 40, 10, 60));
    }

    @Test
    void weightedCellsAskForEnoughToFitTheLargest() {
        assertThat(Layout.row(10)
                        .fill(probe.withWidth(30))
                        .fill(probe.withWidth(80))
                        .width())
                .isEqualTo(170);
    }

    @Test
    void aGridsShortLastRowKeepsItsColumns() {
        Element tile = probe.withHeight(30);
        Layout.grid(2, 10, List.of(tile, tile, tile)).draw(new Box(0, 0, 110, 500));
        assertThat(drawn).containsExactly(new Box(0, 0, 50, 30), new Box(60, 0, 50, 30), new Box(0, 40, 50, 30));
    }

    @Test
    void anAlignedElementStretchesOnlyWhereItHasNoSize() {
        probe.withHeight(10).aligned(Anchor.CENTRE).draw(new Box(0, 0, 80, 50));
        assertThat(drawn).containsExactly(new Box(0, 20, 80, 10));
    }

    @Test
    void theBackgroundIsDrawnFirstAndCoversThePadding() {
        Layout.row(0).padding(5).fill(probe).background(probe).draw(new Box(0, 0, 30, 30));
        assertThat(drawn).containsExactly(new Box(0, 0, 30, 30), new Box(5, 5, 20, 20));
    }

    @Test
    void aWeightMustBePositive() {
        assertThatIllegalArgumentException().isThrownBy(() -> Layout.row(0).fill(0, probe));
    }
}
