package darkstar.client.trial;

import darkstar.client.storage.TrialProgress;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.content.Trial;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** A face of the cube, with its trials read. */
record TrialFace(Manifest.Face face, List<Trial> trials) {
    /** The faces of every pack, the game's own first. A trial that cannot be read is reported and left out. */
    static List<TrialFace> readAll(Content content, Consumer<BadInputException> faults) {
        List<TrialFace> faces = new ArrayList<>();
        for (Manifest.Face face : content.all(Manifest::faces)) {
            List<Trial> trials = new ArrayList<>();
            for (Manifest.TrialFile file : face.trials()) {
                try {
                    trials.add(file.read(content));
                } catch (BadInputException e) {
                    faults.accept(e);
                }
            }
            if (!trials.isEmpty()) {
                faces.add(new TrialFace(face, List.copyOf(trials)));
            }
        }
        return faces;
    }

    int stars(TrialProgress progress) {
        return trials.stream().mapToInt(trial -> progress.stars(trial.id())).sum();
    }

    /** The first trial with no star, counting on from {@code start} and round. Empty once the face is finished. */
    OptionalInt unsolvedFrom(int start, TrialProgress progress) {
        return IntStream.range(0, trials.size())
                .map(step -> (start + step) % trials.size())
                .filter(index -> progress.stars(trials.get(index).id()) == 0)
                .findFirst();
    }

    boolean isFinished(TrialProgress progress) {
        return unsolvedFrom(0, progress).isEmpty();
    }

    String caption(int index) {
        return face.name().toUpperCase(Locale.ROOT) + "  ·  " + (index + 1) + " OF " + trials.size();
    }
}
