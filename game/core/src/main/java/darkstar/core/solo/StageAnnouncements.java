package darkstar.core.solo;

import darkstar.core.components.PilotState;
import darkstar.core.match.Event;
import darkstar.core.stage.StageInstruction;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a stage's script has put on show or set playing. None of it affects play. */
final class StageAnnouncements {
    private static final int BANNER_TICKS = 150;

    private final StageActState state;
    private StageInstruction.@Nullable Say speech;
    private int speechEnds;
    private String banner = "";
    private int bannerEnds;
    private StageInstruction.@Nullable Counter counter;
    private int countedBefore;
    private String music = "";

    StageAnnouncements(StageActState state) {
        this.state = state;
    }

    /** Does nothing for an instruction of any other kind. */
    void announce(StageInstruction cue) {
        if (cue instanceof StageInstruction.Say say) {
            speech = say;
            speechEnds = state.ticks() + say.ticks();
        } else if (cue instanceof StageInstruction.Banner shown) {
            banner = shown.text();
            bannerEnds = state.ticks() + BANNER_TICKS;
        } else if (cue instanceof StageInstruction.Counter shown) {
            counter = shown;
            countedBefore = total(shown.of());
        } else if (cue instanceof StageInstruction.Sound sound) {
            state.entities.events.accept(new Event.StageSound(sound.name()));
        } else if (cue instanceof StageInstruction.Music track) {
            music = track.name();
        }
    }

    Optional<StageInstruction.Say> speech() {
        return Optional.ofNullable(speech).filter(said -> state.ticks() < speechEnds);
    }

    Optional<String> banner() {
        return Optional.of(banner).filter(text -> state.ticks() < bannerEnds);
    }

    Optional<StageView.Count> count() {
        return Optional.ofNullable(counter)
                .map(shown -> new StageView.Count(shown.label(), total(shown.of()) - countedBefore, shown.goal()));
    }

    Optional<String> music() {
        return Optional.of(music).filter(name -> !name.isEmpty());
    }

    private int total(StageInstruction.Counted what) {
        return switch (what) {
            case DRONES -> state.drones;
            case GRAZES -> state.ship.get(PilotState.GRAZES);
            case PICKUPS -> state.pickups;
        };
    }
}
