package darkstar.client.ui;

import darkstar.core.state.Side;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The stack of screens. The game ends when it is empty. */
public final class ScreenStack {
    private final Deque<Screen> stack = new ArrayDeque<>();
    private boolean startingOver;
    private @Nullable Screen entered;
    private @Nullable CubeTransition transition;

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
        endTransition();
    }

    /** Closes everything, and asks for the game to be loaded afresh. */
    public void startOver() {
        startingOver = true;
        closeAll();
    }

    public boolean isStartingOver() {
        return startingOver;
    }

    public boolean isAtTheFirst() {
        return stack.size() == 1;
    }

    /** The screen at the bottom. */
    public Screen first() {
        return stack.getLast();
    }

    public Optional<Screen> top() {
        return Optional.ofNullable(stack.peek());
    }

    public boolean isEmpty() {
        return stack.isEmpty();
    }

    /** Unless {@code animated}, one screen cuts to the next. */
    public void frame(Ui ui, boolean animated) {
        Screen top = stack.element();
        int depth = stack.size();
        if (!top.equals(entered)) {
            entered = top;
            ui.input().ignoreHeld();
            ui.input().usePilot(Side.P1, false);
            top.enter();
        }
        if (transition != null && !transition.isOver(ui)) {
            transition.draw(ui, top);
            return;
        }
        endTransition();
        top.frame(ui);
        if (animated && !stack.isEmpty() && !top.equals(stack.element())) {
            transition = new CubeTransition(ui, stack.size() >= depth);
            ui.signal(UiSoundEvent.TURN_PAGE);
        }
    }

    private void endTransition() {
        if (transition != null) {
            transition.close();
            transition = null;
        }
    }
}
