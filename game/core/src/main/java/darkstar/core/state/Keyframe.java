package darkstar.core.state;

import darkstar.core.content.Records;
import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Everything that outlasts a turn.
 *
 * @param simulation the version of the simulation that made it
 * @param turn the turn about to be played, from 1; after the end, one more than were played
 * @param ticks world time so far
 * @param outcome null until the match is over
 */
public record Keyframe(
        int simulation,
        int turn,
        Side active,
        int ticks,
        Star star,
        List<Pilot> pilots,
        List<Rock> rocks,
        List<Scrap> scrap,
        int nextSerial,
        Recap recap,
        @Nullable Outcome outcome) {

    public Pilot pilot(Side side) {
        return side.of(pilots);
    }

    /** 16 hex digits that depend on every field's name and bits: 64-bit FNV-1a. */
    public String hash() {
        long hash = 0xCBF29CE484222325L;
        for (Map.Entry<String, Object> leaf : Records.leaves(this).entrySet()) {
            // A float goes by its bits, since JDK 19 changed the digits that some floats print as.
            Object value = leaf.getValue() instanceof Float number ? Float.floatToIntBits(number) : leaf.getValue();
            for (byte next : (leaf.getKey() + "=" + value + ";").getBytes(StandardCharsets.UTF_8)) {
                hash = (hash ^ (next & 0xFF)) * 0x100000001B3L;
            }
        }
        return HexFormat.of().toHexDigits(hash);
    }
}
