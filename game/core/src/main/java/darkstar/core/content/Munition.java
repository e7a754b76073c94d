package darkstar.core.content;

/** What a pilot can draft, buy and fire, beside the plain shell. */
public sealed interface Munition permits Weapon, Barrage {
    String id();

    String name();

    String about();

    /** Its price, as a multiple of the rules' price for its kind. */
    float cost();
}
