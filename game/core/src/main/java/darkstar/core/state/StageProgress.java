package darkstar.core.state;

/**
 * What a solo stage carries from one turn to the next, beside the ship. Its hull is its lives.
 *
 * @param power how many more bolts than two each shot has
 * @param drones how many have been shot down
 * @param bonus the part of the score that the last turn's end added
 */
public record StageProgress(int score, int power, int drones, int bonus) {
    public static final StageProgress START = new StageProgress(0, 0, 0, 0);
    public static final int MOST_POWER = 2;
}
