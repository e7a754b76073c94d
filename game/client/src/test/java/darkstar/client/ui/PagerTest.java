package darkstar.client.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class PagerTest {
    @Test
    void aPageHoldsAtMostItsSizeAndAnEmptyListHasOneEmptyPage() {
        Pager pager = new Pager(2);
        assertThat(pager.itemsInView(List.of("a", "b", "c"))).containsExactly("a", "b");
        assertThat(pager.itemsInView(List.of("a"))).containsExactly("a");
        assertThat(pager.itemsInView(List.of())).isEmpty();
    }
}
