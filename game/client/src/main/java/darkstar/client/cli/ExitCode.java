package darkstar.client.cli;

/** Exit codes. */
final class ExitCode {
    static final int DONE = 0;
    static final int MISMATCH = 1;
    static final int BAD_INPUT = 2;
    static final int MACHINE_LACKS = 3;
    static final int INTERNAL_ERROR = 4;

    private ExitCode() {}
}
