package darkstar.core.solo;

/** The points that a solo stage awards. */
final class StageScoring {
    static final int DAMAGE = 5;
    static final int GRAZE = 20;
    static final int DRONE = 200;
    static final int PICKUP = 500;

    static final int BOSS_PHASE = 1000;
    static final int BOSS = 4000;
    private static final int CLEARED = 1000;
    private static final int UNHURT = 2000;
    private static final int LIFE = 5000;
    private static final int BOMB = 1000;

    private StageScoring() {}

    /** The points added at a turn's end. A turn that ran out of time earns nothing of its own. */
    static int bonus(boolean cleared, boolean unhurt) {
        return cleared ? CLEARED + (unhurt ? UNHURT : 0) : 0;
    }

    static int forTheWin(int lives, int bombs) {
        return LIFE * lives + BOMB * bombs;
    }
}
