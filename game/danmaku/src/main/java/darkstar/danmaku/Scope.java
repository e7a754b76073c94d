package darkstar.danmaku;

import darkstar.danmaku.math.Dice;

/** What a running pattern's expressions can read. */
final class Scope {
    final float[] variables;
    final float rank;
    final Dice dice;

    Scope(Pattern pattern, Emitter emitter) {
        variables = new float[pattern.variables];
        rank = emitter.rank();
        dice = new Dice(emitter.seed(), "pattern", 0);
    }
}
