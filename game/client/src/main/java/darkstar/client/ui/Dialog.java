package darkstar.client.ui;

/** A dialog over a screen, which has the input to itself. */
@FunctionalInterface
public interface Dialog {
    /** Reads input and draws. Returns false once it has closed. */
    boolean show(Ui ui);
}
