package darkstar.client.hud;

import darkstar.core.match.Match;
import darkstar.core.state.NearestApproach;
import darkstar.core.state.ShotRecord;
import darkstar.danmaku.math.Vec3;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** What became of a shot, in words. {@code detail} may be empty. */
record ShotReport(String headline, String detail) {
    /** Beyond this gap a shot was probably meant for something else, or directions would not help. */
    private static final float WIDE_MISS = 90;

    /** A press came late if the shell had gone this much further from the rival than its nearest. */
    private static final int LATE_PRESS = 6;

    static ShotReport of(ShotRecord shot, Match match) {
        return switch (shot.ending()) {
            case HIT -> new ShotReport("Hit", "");
            case OWN_SHIP -> new ShotReport("Hit your own ship", "");
            case BURST -> new ShotReport("Burst " + gap(shot) + " away", directions(shot.miss()));
            case PRESSED -> new ShotReport("Set off", "");
            case DEVICE -> new ShotReport("Hit a device", nearMiss(shot));
            case ROCK -> new ShotReport("Hit a rock", nearMiss(shot));
            case BODY -> new ShotReport("Stopped by " + stopper(shot, match), nearMiss(shot));
            case STAR -> new ShotReport("Hit the star", nearMiss(shot));
            case ARMED -> new ShotReport("Barrage armed", "");
            case SPENT ->
                new ShotReport(
                        (shot.miss().gap() < WIDE_MISS ? "Missed by " : "Missed your rival by ") + gap(shot),
                        directions(shot.miss()));
        };
    }

    /** How far from the rival a press came, and how near the shell had been if it was past them by then. */
    static ShotReport ofPress(ShotRecord shot, Match match) {
        int atTheEnd = gapAtTheEnd(shot, match);
        boolean late = shot.miss().gap() < WIDE_MISS && atTheEnd > gap(shot) + LATE_PRESS;
        return new ShotReport("Set off " + atTheEnd + " away", late ? "late: it passed by " + gap(shot) : "");
    }

    /**
     * Whether one of the active pilot's shots was meant for the rival, and failed. A rock within reach of the preview
     * was marked with a bullseye, so a shot at that was mining.
     */
    static boolean missedTheRival(ShotRecord shot, Match match) {
        float previewed = match.loadout(match.active()).preview()
                * shot.origin().distance(match.pilot(match.active().rival()).position());
        return switch (shot.ending()) {
            case HIT, ARMED, PRESSED -> false;
            case ROCK, DEVICE -> passedBy(shot) || shot.origin().distance(shot.end()) > previewed;
            case SPENT, BURST, BODY, STAR, OWN_SHIP -> true;
        };
    }

    /** The report on one line, such as "Missed by 14 (12 left, 7 high)". */
    String summary() {
        return detail.isEmpty() ? headline : headline + " (" + detail + ")";
    }

    /**
     * Whether a shot's miss distance is worth correcting from: the shell expired near the rival, or passed the rival
     * before something stopped it.
     */
    static boolean passedBy(ShotRecord shot) {
        return switch (shot.ending()) {
            case SPENT, BURST -> shot.miss().gap() < WIDE_MISS;
            case ROCK, DEVICE, BODY, STAR, OWN_SHIP ->
                shot.miss().gap() < WIDE_MISS
                        && shot.miss().beyond() > -shot.miss().gap() / 2;
            case HIT, ARMED, PRESSED -> false;
        };
    }

    /** Whether the rival is still as far from a shot's nearest point as they were then, to within a unit. */
    static boolean gapStillHolds(ShotRecord shot, Vec3 rival) {
        NearestApproach miss = shot.miss();
        return Math.abs(miss.at().distance(rival) - Vec3.length(miss.right(), miss.above(), miss.beyond())) < 1;
    }

    private static String nearMiss(ShotRecord shot) {
        return passedBy(shot) ? "missed by " + gap(shot) : "";
    }

    static int gap(ShotRecord shot) {
        return Math.max(1, Math.round(shot.miss().gap()));
    }

    /** How far from the rival a shot of the active pilot's ended. */
    static int gapAtTheEnd(ShotRecord shot, Match match) {
        float apart = shot.end().distance(match.pilot(match.active().rival()).position());
        return Math.max(1, Math.round(apart - match.setup().rules().ship().radius()));
    }

    /** The gap split by direction, as seen along the shell's flight. */
    private static String directions(NearestApproach miss) {
        float scale = miss.gap() / Vec3.length(miss.right(), miss.above(), miss.beyond());
        float least = 0.3f * miss.gap();
        List<String> parts = Stream.of(
                        part(miss.right() * scale, least, "left", "right"),
                        part(miss.above() * scale, least, "low", "high"),
                        part(Math.min(0, miss.beyond()) * scale, least, "short", ""))
                .filter(part -> !part.isEmpty() && miss.gap() < WIDE_MISS)
                .toList();
        // One direction needs no number of its own.
        return parts.size() == 1 ? parts.get(0).replaceFirst("\\d+ ", "") : String.join(", ", parts);
    }

    private static String part(float amount, float least, String below, String above) {
        return Math.abs(amount) > least
                ? Math.max(1, Math.round(Math.abs(amount))) + " " + (amount < 0 ? below : above)
                : "";
    }

    /** The body at whose surface the shot ended. */
    private static String stopper(ShotRecord shot, Match match) {
        return match.field().bodies().stream()
                .min(Comparator.comparingDouble(body -> body.position().distance(shot.end()) - body.radius()))
                .map(body -> ArenaText.called(body, match.setup()))
                .orElse("a body");
    }
}
