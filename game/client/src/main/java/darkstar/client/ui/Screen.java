package darkstar.client.ui;

/** One full-window screen of the game, such as a menu or a match. It draws into whatever target is bound, so it can as well be drawn to a texture. */
public interface Screen {
    /** Called when it comes to the top, at first or when the screen over it closes. */
    default void enter() {}

    /** Reads input, moves on by {@link Ui#seconds}, and draws. */
    void frame(Ui ui);

    /** Whether people watch it while they type in another window, so that it must stay smooth without the focus. */
    default boolean isWatchedFromElsewhere() {
        return false;
    }

    /** Called once, when it closes or the game does. */
    default void close() {}
}
