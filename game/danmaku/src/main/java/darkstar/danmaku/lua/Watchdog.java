package darkstar.danmaku.lua;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayDeque;
import java.util.Deque;
import org.luaj.vm2.Lua;
import org.luaj.vm2.LuaClosure;
import org.luaj.vm2.LuaError;
import org.luaj.vm2.LuaString;
import org.luaj.vm2.LuaValue;
import org.luaj.vm2.Varargs;
import org.luaj.vm2.lib.DebugLib;

/**
 * Sees each instruction of a script, to know its line and its calls, and to stop it if it runs away. Instructions are counted, but one
 * can do much work on a long string or table, so the thread's time and allocation are watched as well. These can only
 * refuse a script, and never change what it compiles to.
 */
final class Watchdog extends DebugLib {
    static final int LONGEST_STRING = 100_000;

    private static final int MOST_INSTRUCTIONS = 4_000_000;
    private static final int DEEPEST = 150;
    private static final long MOST_NANOSECONDS = 700_000_000;
    private static final long MOST_BYTES = 120 << 20;
    private static final int INSTRUCTIONS_BETWEEN_LOOKS = 256;

    /** Most scripts finish within this many instructions, and so never load the JDK's thread meters. */
    private static final int UNMETERED_INSTRUCTIONS = 2048;

    @SuppressWarnings("ArrayRecordComponent") // LuaJ's own live registers; frames are never compared.
    private record Frame(LuaClosure function, LuaValue[] registers, boolean inScript) {}

    final Warnings warnings = new Warnings(this::line);
    final ExtraArguments extraArguments = new ExtraArguments(warnings);

    private final LuaValue script;
    private final Deque<Frame> frames = new ArrayDeque<>();
    private int instructions;
    private int line;
    private long deadline;
    private long byteLimit;

    /** Lines are those of the chunk with this name. */
    Watchdog(String chunkName) {
        script = valueOf(chunkName);
    }

    /** The script's line that ran last. */
    int line() {
        return line;
    }

    @Override
    public void onCall(LuaClosure function, Varargs arguments, LuaValue[] registers) {
        if (frames.size() >= DEEPEST) {
            throw new LuaError("functions call each other over " + DEEPEST + " deep; end the recursion, or use a loop");
        }
        frames.push(new Frame(function, registers, script.raweq(function.p.source)));
    }

    @Override
    public void onReturn() {
        frames.pop();
    }

    @Override
    public void onInstruction(int at, Varargs results, int top) {
        Frame frame = frames.element();
        line = frame.inScript() ? frame.function().p.lineinfo[at] : line;
        int instruction = frame.function().p.code[at];
        if (Lua.GET_OPCODE(instruction) == Lua.OP_CONCAT) {
            long length = 0;
            for (int i = Lua.GETARG_B(instruction); i <= Lua.GETARG_C(instruction); i++) {
                length += frame.registers()[i] instanceof LuaString text ? text.length() : 0;
            }
            requireShort(length);
        }
        if (frame.inScript()
                && (Lua.GET_OPCODE(instruction) == Lua.OP_CALL || Lua.GET_OPCODE(instruction) == Lua.OP_TAILCALL)) {
            int function = Lua.GETARG_A(instruction);
            // B is 0 where the last argument is a call, whose results count as one, since nobody typed them.
            int given = Lua.GETARG_B(instruction) > 0
                    ? Lua.GETARG_B(instruction) - 1
                    : top - results.narg() - function - (results.narg() == 0 ? 1 : 0);
            extraArguments.check(frame.function().p, at, frame.registers()[function], given);
        }
        if (frame.inScript() && decidesBySymbol(instruction, frame.registers())) {
            throw SymbolicNumber.unknowable();
        }
        if (++instructions > MOST_INSTRUCTIONS) {
            throw tooLong();
        }
        if (instructions >= UNMETERED_INSTRUCTIONS && instructions % INSTRUCTIONS_BETWEEN_LOOKS == 0) {
            readMeters();
        }
    }

    @Override
    public String traceback(int level) {
        return "";
    }

    static void requireShort(long length) {
        if (length > LONGEST_STRING) {
            throw new LuaError("a string or list would be over " + LONGEST_STRING + " long; build less");
        }
    }

    /** Refuses {@code if symbol then} and {@code list[symbol]}, which Lua allows of any value. {@code symbol or usual} is fine. */
    private static boolean decidesBySymbol(int instruction, LuaValue[] registers) {
        int c = Lua.GETARG_C(instruction);
        return switch (Lua.GET_OPCODE(instruction)) {
            case Lua.OP_TEST -> c == 0 && registers[Lua.GETARG_A(instruction)] instanceof SymbolicNumber;
            case Lua.OP_TESTSET -> c == 0 && registers[Lua.GETARG_B(instruction)] instanceof SymbolicNumber;
            case Lua.OP_GETTABLE, Lua.OP_GETTABUP -> !Lua.ISK(c) && registers[c] instanceof SymbolicNumber;
            default -> false;
        };
    }

    private void readMeters() {
        ThreadMXBean meters = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        if (instructions == UNMETERED_INSTRUCTIONS) {
            deadline = meters.getCurrentThreadCpuTime() + MOST_NANOSECONDS;
            byteLimit = meters.getCurrentThreadAllocatedBytes() + MOST_BYTES;
        } else if (meters.getCurrentThreadAllocatedBytes() > byteLimit) {
            throw new LuaError("the script takes too much memory; look for a loop that never waits");
        } else if (meters.getCurrentThreadCpuTime() > deadline) {
            throw tooLong();
        }
    }

    private static LuaError tooLong() {
        return new LuaError("the script runs too long; an endless loop needs a wait() in it");
    }
}
