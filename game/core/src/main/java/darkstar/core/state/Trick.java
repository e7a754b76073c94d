package darkstar.core.state;

/** A showy way for a shell to reach the rival, which adds to its damage. */
public enum Trick {
    SKIM("Skim"),
    BANK("Bank shot"),
    WORMHOLE("Wormhole"),
    LONG_WAY("The long way"),
    ORBIT("Full orbit");

    public final String title;

    Trick(String title) {
        this.title = title;
    }
}
