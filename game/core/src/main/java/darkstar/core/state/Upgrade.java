package darkstar.core.state;

import java.util.Locale;

/** What scrap buys, apart from barrages. Repairs count as levels too, since each raises the price of the next. */
public enum Upgrade {
    REPAIR,
    ENGINE,
    TANK,
    ARMOUR,
    CALIBRE,
    MAGAZINE,
    COMPUTER,
    TRACTOR;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
