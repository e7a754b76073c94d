package darkstar.client.input;

import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Where text is copied to and pasted from. */
public record Clipboard(Supplier<String> read, Consumer<String> write) {
    /** One that only this game sees, for when there is no window. */
    static Clipboard inMemory() {
        AtomicReference<String> text = new AtomicReference<>("");
        return new Clipboard(text::get, text::set);
    }
}
