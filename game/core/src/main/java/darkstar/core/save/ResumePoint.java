package darkstar.core.save;

/**
 * Where in a turn its player quit.
 *
 * @param tick since the turn began, since the last command may not have run its course
 * @param timerUsed real seconds of the turn timer
 */
public record ResumePoint(int tick, float timerUsed) {
    /** After the last command, with a fresh timer. */
    static final ResumePoint NONE = new ResumePoint(Integer.MAX_VALUE, 0);
}
