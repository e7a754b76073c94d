package darkstar.client.ui;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The stack of screens. The game ends when it is empty. */
public final class Navigator {
    private final Deque<Screen> stack = new ArrayDeque<>();
    private @Nullable Screen entered;

    public void open(Screen screen) {
        stack.push(screen);
    }

    /** Closes the top screen. */
    public void back() {
        stack.pop().close();
    }

    public void replace(Screen screen) {
        back();
        open(screen);
    }

    /** Closes all but the screen at the bottom. */
    public void backToFirst() {
        while (stack.size() > 1) {
            back();
        }
    }

    public void closeAll() {
        while (!stack.isEmpty()) {
            back();
        }
    }

    public boolean isEmpty() {
        return stack.isEmpty();
    }

    @SuppressWarnings("ReferenceEquality")
    public void frame(Ui ui) {
        Screen top = stack.element();
        if (top != entered) {
            entered = top;
            ui.input().ignoreHeld();
            top.enter();
        }
        top.frame(ui);
    }
}
