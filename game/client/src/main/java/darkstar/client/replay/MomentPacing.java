package darkstar.client.replay;

import darkstar.core.highlight.Moment;
import darkstar.danmaku.Body;

/** How fast a highlight plays: a long approach is hurried, the peak is in slow motion, and the aftermath is held. */
final class MomentPacing {
    /** Slow motion starts this many ticks before the peak, and the camera cuts in close then. */
    static final int SLOW_TICKS_BEFORE = 14;

    private static final int SLOW_TICKS_AFTER = 4;
    private static final float SLOW_SPEED = 0.25f;
    private static final float LONGEST_APPROACH_SECONDS = 2.4f;

    private MomentPacing() {}

    /** How many times faster than life a tick plays. */
    static float speed(Moment moment, int tick) {
        if (tick < moment.peakTick() - SLOW_TICKS_BEFORE) {
            return Math.max(1, approachSeconds(moment) / LONGEST_APPROACH_SECONDS);
        }
        return tick < Math.min(moment.toTick(), moment.peakTick() + SLOW_TICKS_AFTER) ? SLOW_SPEED : 1;
    }

    /** How long the picture stays after the peak, or after the last tick if that is later. */
    static float secondsAfterThePeak(Moment moment) {
        float ticks = (float) (moment.toTick() - moment.peakTick()) / Body.TICKS_PER_SECOND;
        // A chain's last blasts come well after its peak, and need time to spread.
        float spreading = moment.figures().blasts() > 0 ? 1.3f : 0.3f;
        return Math.max(ticks + spreading, moment.kind() == Moment.Kind.KILL ? 2.6f : 1.05f);
    }

    static float seconds(Moment moment) {
        int slowTicks = Math.min(SLOW_TICKS_BEFORE, moment.peakTick() - moment.tick());
        return Math.min(LONGEST_APPROACH_SECONDS, approachSeconds(moment))
                + slowTicks / SLOW_SPEED / Body.TICKS_PER_SECOND
                + secondsAfterThePeak(moment);
    }

    private static float approachSeconds(Moment moment) {
        return (float) Math.max(0, moment.peakTick() - SLOW_TICKS_BEFORE - moment.tick()) / Body.TICKS_PER_SECOND;
    }
}
