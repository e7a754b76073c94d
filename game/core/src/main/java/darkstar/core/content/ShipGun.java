package darkstar.core.content;

import java.util.Locale;

/** The kinds of shot that a ship can have in a solo stage. They are part of the simulation, so their figures never change. */
public enum ShipGun {
    PLAIN("Twin bolts, straight ahead.", 8, 2.2f),
    NEEDLES("Needles: the fastest shots, in a tight stream.", 7, 3.2f),
    FAN("A fan: wide as you fly, and tight when you slow down.", 13, 2),
    SEEKERS("Seekers: weaker, but they steer to what is near.", 18, 1.3f),
    LANCE("A lance: one heavy shot, which pierces what it kills.", 20, 3);

    public final String about;

    public final int ticksBetweenShots;

    /** In units a tick. */
    public final float speed;

    ShipGun(String about, int ticksBetweenShots, float speed) {
        this.about = about;
        this.ticksBetweenShots = ticksBetweenShots;
        this.speed = speed;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
