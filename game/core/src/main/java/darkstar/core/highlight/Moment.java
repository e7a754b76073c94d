package darkstar.core.highlight;

import darkstar.core.state.Side;
import darkstar.core.state.Trick;
import darkstar.danmaku.math.Vec3;
import java.util.List;

/**
 * A stretch of a turn in which something happened.
 *
 * @param side whose feat or blunder it is
 * @param peakTick when the blow lands or the miss is closest
 * @param score how well worth watching it is; a plain hit has about 20, and the kill over 100
 * @param path where the shell that matters was after each tick up to the peak; empty if there is none
 * @param place where the peak happens
 */
public record Moment(
        Kind kind,
        Side side,
        int turn,
        int tick,
        int peakTick,
        int toTick,
        String title,
        int score,
        Figures figures,
        List<Vec3> path,
        Vec3 place) {
    static final int TICKS_AFTER_THE_PEAK = 45;
    static final int KILL_SCORE = 150;

    public enum Kind {
        KILL,
        TRICK,
        CHAIN,
        LONG_FLIGHT,
        HIT,
        OWN_GOAL,
        NEAR_MISS,
        DODGE,
        BOMB
    }

    /**
     * What was measured. A figure that does not apply is 0.
     *
     * @param damage hull that the rival lost
     * @param ownDamage hull that the pilot lost to their own shot
     * @param flightTicks how long the shell took to reach the rival
     * @param blasts volatile rocks that blew up
     * @param gap the units by which a shell or a bullet missed
     */
    public record Figures(
            int damage, int ownDamage, int flightTicks, List<Trick> tricks, int blasts, float gap, int grazes) {
        static final Figures NONE = ofADodge(0, 0);

        static Figures ofADodge(float gap, int grazes) {
            return new Figures(0, 0, 0, List.of(), 0, gap, grazes);
        }
    }

    /** Whether it is a shot of the pilot's that hurt the rival. */
    public boolean isHit() {
        return figures.damage() > 0;
    }

    /** Its score, less most of what it got for ending the match. */
    public int scoreAsAShot() {
        return kind == Kind.KILL ? score - KILL_SCORE + 20 : score;
    }

    public boolean covers(int otherTurn, int otherTick) {
        return turn == otherTurn && tick <= otherTick && otherTick <= toTick;
    }

    Moment endingBy(int lastTick) {
        return new Moment(
                kind,
                side,
                turn,
                tick,
                Math.min(peakTick, lastTick),
                Math.min(toTick, lastTick),
                title,
                score,
                figures,
                path,
                place);
    }
}
