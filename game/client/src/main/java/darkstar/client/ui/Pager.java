package darkstar.client.ui;

import darkstar.client.ui.layout.Element;
import java.util.List;

/** Remembers which page of a long list is in view. */
public final class Pager {
    private static final float WIDTH = 220;

    private final int itemsAPage;

    /** Counted from 0. */
    private int page;

    public Pager(int itemsAPage) {
        this.itemsAPage = itemsAPage;
    }

    public void reset() {
        page = 0;
    }

    /** The items on the page in view. If the list has shrunk past that page, its last page comes into view. */
    public <T> List<T> itemsInView(List<T> all) {
        page = Math.min(page, pages(all) - 1);
        return all.subList(page * itemsAPage, Math.min(all.size(), (page + 1) * itemsAPage));
    }

    /** A stepper that turns the pages, or nothing if the list fits on one. */
    public Element stepper(Ui ui, Form form, List<?> all) {
        int pages = pages(all);
        Element stepper = box -> page = form.pager(ui, box, page, pages);
        return pages > 1 ? stepper.withSize(WIDTH, Button.HEIGHT) : Element.EMPTY;
    }

    private int pages(List<?> all) {
        return Math.max(1, (all.size() + itemsAPage - 1) / itemsAPage);
    }
}
