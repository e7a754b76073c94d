package darkstar.client.hud;

import darkstar.core.rules.Rules;
import darkstar.core.state.NearestApproach;
import darkstar.core.state.ShotRecord;
import darkstar.danmaku.math.Vec3;
import java.util.List;
import java.util.stream.Stream;

/** What became of a shot, in words. {@code detail} and {@code advice} may be empty. */
record ShotReport(String headline, String detail, String advice) {
    /** Beyond this gap a shot was probably meant for something else, or directions would not help. */
    private static final float WIDE_MISS = 90;

    static ShotReport of(ShotRecord shot, Rules rules) {
        return switch (shot.ending()) {
            case HIT -> new ShotReport("Hit", "", "");
            case OWN_SHIP -> new ShotReport("Hit your own ship", "", "Too slow: it fell back");
            case ROCK -> new ShotReport("Hit a rock", nearMiss(shot), "");
            case BODY -> new ShotReport("Hit a planet", nearMiss(shot), "");
            case STAR -> new ShotReport("Fell into the star", nearMiss(shot), "");
            case ARMED -> new ShotReport("Barrage armed", "", "It opens as your rival's turn begins");
            case SPENT ->
                new ShotReport(
                        (shot.miss().gap() < WIDE_MISS ? "Missed by " : "Missed your rival by ") + gap(shot),
                        directions(shot.miss()),
                        rules.shell().gravity() > 0 ? advice(shot) : "");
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
            case SPENT -> shot.miss().gap() < WIDE_MISS;
            case ROCK, BODY, STAR, OWN_SHIP ->
                shot.miss().gap() < WIDE_MISS
                        && shot.miss().beyond() > -shot.miss().gap() / 2;
            case HIT, ARMED -> false;
        };
    }

    private static String nearMiss(ShotRecord shot) {
        return passedBy(shot) ? "missed by " + gap(shot) : "";
    }

    static int gap(ShotRecord shot) {
        return Math.max(1, Math.round(shot.miss().gap()));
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

    /** Advice is given only for a mostly level shot that missed mostly sideways, where the correction is plain. */
    private static String advice(ShotRecord shot) {
        NearestApproach miss = shot.miss();
        Vec3 axis = shot.origin().cross(shot.aim().direction()).unitOr(Vec3.ZERO);
        if (Math.abs(axis.y()) < 0.8f
                || Math.abs(miss.right()) < Math.max(Math.abs(miss.above()), Math.abs(miss.beyond()))) {
            return "";
        }
        boolean starOnLeft = axis.y() > 0;
        return starOnLeft == (miss.right() < 0)
                ? "The star bent it too much: add power"
                : "The star bent it too little: use less power, or aim nearer the star";
    }
}
