package darkstar.client.lab;

import darkstar.danmaku.Rehearsal;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Pattern;
import java.util.ArrayList;
import java.util.List;

/** One run of a pattern, with the ship's moves kept, so that any tick of it can be gone back to. */
final class RewindablePatternRun {
    private final Pattern pattern;
    private final Rehearsal.Conditions conditions;
    private final List<Vec3> moves = new ArrayList<>();
    private Rehearsal rehearsal;

    RewindablePatternRun(Pattern pattern, Rehearsal.Conditions conditions) {
        this.pattern = pattern;
        this.conditions = conditions;
        rehearsal = new Rehearsal(pattern, conditions);
        seek(1);
    }

    Rehearsal rehearsal() {
        return rehearsal;
    }

    int tick() {
        return rehearsal.ticks();
    }

    int length() {
        return conditions.ticks();
    }

    boolean isOver() {
        return !rehearsal.field().isLive();
    }

    /** The distance flown so far. */
    float flown() {
        return (float) moves.stream().limit(tick()).mapToDouble(Vec3::length).sum();
    }

    /** Plays one tick. A move replaces the recorded moves from here on, and a zero move replays them. */
    void step(Vec3 move) {
        if (move.length() > 0) {
            moves.subList(tick(), moves.size()).clear();
        }
        if (moves.size() == tick()) {
            moves.add(move);
        }
        rehearsal.tick(moves.get(tick()));
    }

    void seek(int tick) {
        int goal = Math.max(1, Math.min(length(), tick));
        if (goal < tick()) {
            rehearsal = new Rehearsal(pattern, conditions);
        }
        while (tick() < goal) {
            step(Vec3.ZERO);
        }
    }
}
