package darkstar.core.state;

/**
 * What a solo stage carries from one turn to the next, beside the ship, whose hull counts its lives.
 *
 * @param power the bolts in each shot beyond the first two
 * @param drones how many drones have been shot down
 * @param bonus the part of the score that the last turn's end added
 */
public record StageProgress(int score, int power, int drones, int bonus) {
    public static final StageProgress START = new StageProgress(0, 0, 0, 0);
    public static final int MOST_POWER = 2;
}
