package darkstar.client.ui.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import darkstar.render3d.canvas.Box;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

/** Properties of random trees of rows and columns. */
class LayoutPropertiesTest {
    private static final float ROUNDING = 0.02f;
    private static final List<Anchor> ANCHORS = List.of(Anchor.values());

    private record Leaf(Box box, float wantedWidth, float wantedHeight) {}

    @Property(seed = "1", tries = 300)
    void cellsStayInsideAndApartAtAnySize(
            @ForAll long seed, @ForAll @IntRange(max = 1500) int width, @ForAll @IntRange(max = 1500) int height) {
        List<Leaf> leaves = new ArrayList<>();
        Box area = new Box(13, 29, width, height);
        tree(new Random(seed), 3, leaves).draw(area);
        assertThat(leaves).isNotEmpty();
        for (int i = 0; i < leaves.size(); i++) {
            Box box = leaves.get(i).box();
            assertThat(box.x()).isBetween(area.x() - ROUNDING, box.right());
            assertThat(box.y()).isBetween(area.y() - ROUNDING, box.bottom());
            assertThat(box.right()).isLessThan(area.right() + ROUNDING);
            assertThat(box.bottom()).isLessThan(area.bottom() + ROUNDING);
            assertThat(leaves.subList(0, i))
                    .noneMatch(earlier -> earlier.box().inset(ROUNDING).overlaps(box.inset(ROUNDING)));
        }
    }

    @Property(seed = "2", tries = 300)
    void atItsMeasuredSizeALayoutGivesEveryCellWhatItAskedFor(@ForAll long seed) {
        List<Leaf> leaves = new ArrayList<>();
        Element tree = tree(new Random(seed), 3, leaves);
        tree.draw(new Box(0, 0, tree.width(), tree.height(tree.width())));
        assertThat(leaves).isNotEmpty().allSatisfy(leaf -> {
            assertThat(leaf.box().width()).isGreaterThan(leaf.wantedWidth() - ROUNDING);
            assertThat(leaf.box().height()).isGreaterThan(leaf.wantedHeight() - ROUNDING);
        });
    }

    @Property(seed = "3", tries = 100)
    void addingARowMovesAllThatFollowsByItsHeightAndOneGap(@ForAll long seed, @ForAll @IntRange(max = 90) int extra) {
        List<Leaf> before = new ArrayList<>();
        List<Leaf> after = new ArrayList<>();
        Box area = new Box(0, 0, 900, 100_000);
        Layout.column(7).add(tree(new Random(seed), 2, before)).draw(area);
        Layout.column(7).space(extra).add(tree(new Random(seed), 2, after)).draw(area);
        assertThat(after).isNotEmpty().hasSameSizeAs(before);
        for (int i = 0; i < after.size(); i++) {
            assertThat(after.get(i).box().y() - before.get(i).box().y()).isCloseTo(extra + 7f, within(ROUNDING));
        }
    }

    /** Each leaf adds itself to {@code leaves} when it is drawn. */
    private static Element tree(Random random, int depth, List<Leaf> leaves) {
        if (depth == 0 || random.nextInt(5) == 0) {
            float width = random.nextFloat(1, 60);
            float height = random.nextFloat(1, 60);
            Element leaf = box -> leaves.add(new Leaf(box, width, height));
            return leaf.withSize(width, height);
        }
        Layout layout = random.nextBoolean() ? Layout.row(random.nextInt(12)) : Layout.column(random.nextInt(12));
        layout.padding(random.nextInt(10), random.nextInt(10));
        for (int cells = 1 + random.nextInt(4); cells > 0; cells--) {
            Element child = tree(random, depth - 1, leaves);
            switch (random.nextInt(4)) {
                case 0 -> layout.fill(random.nextFloat(1, 3), child);
                case 1 -> layout.add(child.aligned(ANCHORS.get(random.nextInt(ANCHORS.size()))));
                case 2 -> layout.space(random.nextInt(30)).add(child);
                default -> layout.add(child);
            }
        }
        return layout;
    }
}
