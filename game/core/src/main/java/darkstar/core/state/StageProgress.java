package darkstar.core.state;

import darkstar.core.content.AbsentInOlderSaves;

/**
 * What a solo stage carries from one turn to the next, beside the ship, whose hull counts its lives.
 *
 * @param power how many levels the gun has gained
 * @param drones how many drones have been shot down
 * @param bonus the part of the score that the last turn's end added
 */
public record StageProgress(
        int score,
        int power,
        int drones,
        int bonus,
        @AbsentInOlderSaves int bombs) {

    public static final int MOST_POWER = 2;
}
