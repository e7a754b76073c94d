package darkstar.client.scene.display;

import darkstar.core.content.Weapon;

/** Weapons' colours in the world, which are stronger than their icons' since light adds up to white. */
public final class WeaponColours {
    private static final float SATURATION = 0.82f;

    private WeaponColours() {}

    public static int ofHue(int hue) {
        return BodyLooks.ofHue(hue, SATURATION);
    }

    public static int of(Weapon weapon) {
        return ofHue(weapon.hue());
    }
}
