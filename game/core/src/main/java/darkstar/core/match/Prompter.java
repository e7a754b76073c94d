package darkstar.core.match;

import darkstar.core.stage.StageInstruction;
import darkstar.danmaku.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives an act's cues as their times come, and keeps what they have left running or on show. */
final class Prompter {
    private static final int BANNER_TICKS = 150;

    private record Standing(StageInstruction.Attack attack, int since) {}

    private final Assault assault;
    private final Drones drones;
    private final Pickups pickups;
    private final List<StageInstruction> cues;
    private final List<Standing> attacks = new ArrayList<>();

    private int next;
    private int waited;
    private StageInstruction.@Nullable Say speech;
    private int speechEnds;
    private String banner = "";
    private int bannerEnds;
    private StageInstruction.@Nullable Counter counter;
    private int countedBefore;

    Prompter(Assault assault, Drones drones, Pickups pickups) {
        this.assault = assault;
        this.drones = drones;
        this.pickups = pickups;
        cues = assault.act.cues();
    }

    void giveCues() {
        for (; next < cues.size() && isDue(cues.get(next)); next++) {
            give(cues.get(next));
            waited = 0;
        }
        waited++;
        for (int i = 0; i < attacks.size(); i++) {
            Standing standing = attacks.get(i);
            int age = assault.ticks() - standing.since();
            if (age > 0 && age % standing.attack().every() == 0) {
                fire(standing.attack());
            }
        }
    }

    /** Whether every cue has been given, and nothing is left to shoot or to catch. */
    boolean isFinished() {
        return assault.ticks() > 0 && next == cues.size() && drones.areGone() && pickups.table.size() == 0;
    }

    Optional<StageInstruction.Say> speech() {
        return Optional.ofNullable(speech).filter(said -> assault.ticks() < speechEnds);
    }

    Optional<String> banner() {
        return Optional.of(banner).filter(text -> assault.ticks() < bannerEnds);
    }

    Optional<StageView.Count> count() {
        return Optional.ofNullable(counter)
                .map(shown -> new StageView.Count(shown.label(), total(shown.of()) - countedBefore, shown.goal()));
    }

    private boolean isDue(StageInstruction cue) {
        if (cue instanceof StageInstruction.Wait wait) {
            return waited >= wait.ticks();
        } else if (cue instanceof StageInstruction.AwaitHealth await) {
            return assault.health() <= await.share() * assault.act.health();
        }
        return !(cue instanceof StageInstruction.AwaitClear) || drones.areGone();
    }

    private void give(StageInstruction cue) {
        if (cue instanceof StageInstruction.Drone drone) {
            drones.launch(drone, next);
        } else if (cue instanceof StageInstruction.Attack attack) {
            fire(attack);
            if (attack.every() > 0) {
                attacks.add(new Standing(attack, assault.ticks()));
            }
        } else if (cue instanceof StageInstruction.Cease) {
            attacks.clear();
        } else if (cue instanceof StageInstruction.Drop drop) {
            pickups.drop(drop.kind(), new Vec3(drop.x(), drop.y(), Lane.DRONES));
        } else if (cue instanceof StageInstruction.Say say) {
            speech = say;
            speechEnds = assault.ticks() + say.ticks();
        } else if (cue instanceof StageInstruction.Banner shown) {
            banner = shown.text();
            bannerEnds = assault.ticks() + BANNER_TICKS;
        } else if (cue instanceof StageInstruction.Counter shown) {
            counter = shown;
            countedBefore = total(shown.of());
        }
    }

    private void fire(StageInstruction.Attack attack) {
        assault.fire(attack.volley(), new Vec3(attack.x(), attack.y(), Lane.MUZZLES));
    }

    private int total(StageInstruction.Counted what) {
        return switch (what) {
            case DRONES -> assault.drones;
            case GRAZES -> assault.ship.get(Ship.GRAZES);
            case PICKUPS -> assault.pickups;
        };
    }
}
