package darkstar.core.state;

import java.util.Locale;

/** What scrap buys, barrages aside. Repairs count as levels too, since each makes the next dearer. */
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
