package darkstar.core.match;

/** Why a command is illegal. */
public enum Refusal {
    MATCH_OVER("The match is over"),
    BUSY("The last order is still running"),
    NOT_BEGUN("The turn has not begun"),
    ALREADY_BEGUN("The turn has begun"),
    WRONG_GAME("Not in this kind of match"),
    OUT_OF_RANGE("A value is out of range"),
    NO_FUEL("Out of fuel"),
    NO_SHOTS("No shots left"),
    NO_SUCH_BARRAGE("No such barrage"),
    NO_SUCH_WEAPON("That weapon is not loaded"),
    NOTHING_TO_PRESS("No shell is waiting for a press"),
    BARRAGE_LIMIT("No more barrages this turn"),
    NO_SUCH_PICK("That can't be picked"),
    NOT_IN_STOCK("Not on sale now"),
    BOMB_NOT_CHARGED("The bomb is not charged"),
    NO_BOMBS("No bombs left"),
    NOTHING_TO_BOMB("No bullets are in flight"),
    NO_SCRAP("Not enough scrap"),
    HULL_FULL("Hull is whole"),
    TOP_LEVEL("Fully upgraded"),
    HOLD_FULL("Hold is full");

    private final String reason;

    Refusal(String reason) {
        this.reason = reason;
    }

    public String reason() {
        return reason;
    }
}
