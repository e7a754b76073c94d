package darkstar.danmaku.lua;

import org.luaj.vm2.LuaError;

/** A script that cannot be parsed. */
final class SyntaxError extends LuaError {
    private static final long serialVersionUID = 1;

    /** How many of the script's characters had been read. The last token among them is at fault, unless they are over its length. */
    final int charactersRead;

    SyntaxError(String message, int charactersRead) {
        super(message);
        this.charactersRead = charactersRead;
    }
}
