package darkstar.client.ui;

import java.util.Locale;

/** Small points of English. */
public final class Words {
    private Words() {}

    /** Such as "1 shot" or "3 shots". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** Such as "12,500". */
    public static String number(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    /** Such as "Pulse every" from "pulse_every". */
    public static String title(Object name) {
        String text = name.toString().replace('_', ' ');
        return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }
}
