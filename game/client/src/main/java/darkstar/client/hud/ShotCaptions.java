package darkstar.client.hud;

import darkstar.core.match.Match;
import darkstar.core.state.ShotRecord;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * The shot log's words for one pilot's recent shots. They say more than a shot's record can, and cover the shots that
 * the match keeps no trail of, such as a beam's.
 */
final class ShotCaptions {
    private static final int MOST_KEPT = 12;

    record Line(ShotRecord shot, String words) {}

    /** {@code trailed} if the match kept its trail. {@code pulses} is the star's count when it was fired. */
    private record Entry(Line line, boolean trailed, int pulses) {}

    /** Oldest first. */
    private final List<Entry> entries = new ArrayList<>();

    /** Call it as the active pilot's shot ends. */
    void add(ShotRecord shot, Match match) {
        List<ShotRecord> trails = match.pilot(match.active()).trails();
        boolean trailed = !trails.isEmpty() && trails.get(trails.size() - 1).equals(shot);
        entries.add(new Entry(
                plainLine(shot, match), trailed, match.keyframe().star().pulses()));
        if (entries.size() > MOST_KEPT) {
            entries.remove(0);
        }
    }

    void clear() {
        entries.clear();
    }

    void rewordLast(String words) {
        Entry last = entries.get(entries.size() - 1);
        entries.set(entries.size() - 1, new Entry(new Line(last.line().shot(), words), last.trailed(), last.pulses()));
    }

    /** The active pilot's last shots, oldest first. A trail that was not seen to be made, as before a resume, gets plain words. */
    List<Line> lines(Match match) {
        List<ShotRecord> trails = match.pilot(match.active()).trails();
        Deque<Line> lines = new ArrayDeque<>();
        int unmatched = trails.size();
        for (int i = entries.size() - 1; i >= 0; i--) {
            Entry entry = entries.get(i);
            boolean gone = entry.trailed()
                    && (unmatched == 0
                            || !trails.get(unmatched - 1).equals(entry.line().shot()));
            if (gone || entry.pulses() != match.keyframe().star().pulses()) {
                break;
            }
            unmatched -= entry.trailed() ? 1 : 0;
            lines.addFirst(entry.line());
        }
        while (unmatched > 0) {
            lines.addFirst(plainLine(trails.get(--unmatched), match));
        }
        return lines.stream()
                .skip(Math.max(0, lines.size() - match.setup().rules().shell().trails()))
                .toList();
    }

    private static Line plainLine(ShotRecord shot, Match match) {
        return new Line(shot, ShotReport.of(shot, match).summary());
    }
}
