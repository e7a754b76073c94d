package darkstar.client.pilots;

import static java.util.Objects.requireNonNull;

import darkstar.core.content.TextSanitiser;

/**
 * A shot that a pair's record keeps, and where to watch it.
 *
 * @param save the save's path, from the saves folder
 * @param seed the match's, which tells it from another that has since taken the name
 */
public record BestShot(String title, int score, String save, long seed, int turn, int tick) {
    public BestShot {
        title = TextSanitiser.oneLine(title);
        requireNonNull(save);
    }

    BestShot in(String otherSave) {
        return new BestShot(title, score, otherSave, seed, turn, tick);
    }
}
