package darkstar.client.scene.display;

import darkstar.danmaku.math.Vec3;

/**
 * Something that the active ship would soon fly into.
 *
 * @param heading the unit vector of the flight that meets it
 * @param distance how far the ship can fly that way
 * @param onCourse whether the ship last moved that way
 */
public record ObstacleAhead(Kind kind, Vec3 position, float radius, Vec3 heading, float distance, boolean onCourse) {

    public enum Kind {
        ROCK(true),
        VOLATILE_ROCK(true),
        MINE(true),
        STAR(true),
        BODY(false),
        SHIP(false),
        WORMHOLE(false);

        /** Whether touching it costs hull. The others only stop the ship, or move it. */
        public final boolean harmful;

        Kind(boolean harmful) {
            this.harmful = harmful;
        }
    }
}
