package darkstar.danmaku.pattern;

/** What a running pattern's expressions can read. */
public interface Scope {
    double variable(int slot);

    double sense(Sense sense);

    /** Called for each operation, so that no pattern can hide its cost in arithmetic. */
    void countWork();
}
