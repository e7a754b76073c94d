package darkstar.client.hud;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.ObstacleAhead;
import darkstar.core.rules.Rules;
import darkstar.danmaku.math.Vec3;

/** Words for what the ship could fly into. */
final class ObstacleAheadText {
    private ObstacleAheadText() {}

    /** Such as "Rock · −14 hull". */
    static String label(ObstacleAhead obstacle, Rules rules) {
        return switch (obstacle.kind()) {
            case ROCK -> "Rock · −" + rules.rocks().ramDamage() + " hull";
            case VOLATILE_ROCK -> "Volatile rock · blows up";
            case MINE -> "Mine · goes off";
            case STAR -> "Star · −" + rules.star().touchDamage() + " hull";
            case BODY, SHIP -> "No way through";
            case WORMHOLE -> "Wormhole";
        };
    }

    /** Such as "A rock is to your left: hitting it costs 14 hull". */
    static String warning(ObstacleAhead obstacle, DisplayedMatch displayed) {
        Rules rules = displayed.match().setup().rules();
        String where = displayed
                .barrageAxis()
                .map(axis -> side(obstacle.heading(), axis))
                .orElse("on your course");
        return switch (obstacle.kind()) {
            case ROCK ->
                "A rock is " + where + ": hitting it costs " + rules.rocks().ramDamage() + " hull";
            case VOLATILE_ROCK ->
                "A volatile rock is " + where + ": hitting it costs "
                        + rules.rocks().ramDamage() + " hull, and it blows up";
            case MINE -> "A mine is " + where + ": touching it sets it off";
            case STAR ->
                "The star is " + where + ": touching it costs " + rules.star().touchDamage() + " hull";
            case BODY, SHIP -> "The way is blocked " + where;
            case WORMHOLE -> "A wormhole is " + where + ": it leads to its other mouth";
        };
    }

    private static String side(Vec3 heading, Vec3 axis) {
        float right = heading.dot(axis.right());
        float up = heading.dot(axis.right().cross(axis));
        float ahead = heading.dot(axis);
        if (Math.abs(ahead) > Math.max(Math.abs(right), Math.abs(up))) {
            return ahead > 0 ? "ahead of you" : "behind you";
        }
        if (Math.abs(up) > Math.abs(right)) {
            return up > 0 ? "above you" : "below you";
        }
        return right > 0 ? "to your right" : "to your left";
    }
}
