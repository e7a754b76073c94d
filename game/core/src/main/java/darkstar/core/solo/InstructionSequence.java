package darkstar.core.solo;

import darkstar.core.stage.Stage;
import darkstar.core.stage.StageInstruction;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One list of instructions as it runs, with the attacks, loops and reactions that it has left running. An instruction
 * runs at most once at a time, so a script's work in a tick is bounded by its length.
 */
final class InstructionSequence {
    /** What instructions mean to whoever runs the list: an act, or a boss. */
    interface Performer {
        /** Whether an instruction that waits for something other than time may go ahead. */
        boolean isReady(StageInstruction cue);

        void perform(StageInstruction cue);

        /** How often a reaction's event has happened. Only a rise matters. */
        int occurrences(StageInstruction.Reaction reaction);
    }

    private static final int IDLE = -1;

    private final List<StageInstruction> cues;
    private final Performer performer;

    /** The outermost list, which is as far as a {@code Cease} reaches. */
    private final InstructionSequence root;

    /** For each instruction: the tick at which an attack or a loop's round began, or the occurrences that a reaction has seen. */
    private final int[] marks;

    /** The lists within loops and reactions, by instruction, once they have first run. */
    private final @Nullable InstructionSequence[] branches;

    private int next;
    private int waited;

    InstructionSequence(List<StageInstruction> cues, Performer performer) {
        this(cues, performer, null);
    }

    private InstructionSequence(List<StageInstruction> cues, Performer performer, @Nullable InstructionSequence root) {
        this.cues = cues;
        this.performer = performer;
        this.root = root == null ? this : root;
        marks = new int[cues.size()];
        branches = new InstructionSequence[cues.size()];
        Arrays.fill(marks, IDLE);
    }

    void run(int now) {
        while (next < cues.size() && isDue(cues.get(next))) {
            waited = 0;
            start(next++, now);
        }
        waited++;
        for (int i = 0; i < marks.length; i++) {
            if (marks[i] != IDLE) {
                repeatIfDue(i, now);
            }
            InstructionSequence branch = branches[i];
            if (branch != null) {
                branch.run(now);
            }
        }
    }

    /** Whether it has reached its end, and so has each reaction. Attacks and loops may still be going. */
    boolean isFinished() {
        for (int i = 0; i < marks.length; i++) {
            if (cues.get(i) instanceof StageInstruction.Reaction reaction
                    && (!hasBranchEnded(i) || (marks[i] != IDLE && performer.occurrences(reaction) > marks[i]))) {
                return false;
            }
        }
        return next == cues.size();
    }

    private boolean isDue(StageInstruction cue) {
        return cue instanceof StageInstruction.Wait wait ? waited >= wait.ticks() : performer.isReady(cue);
    }

    private void start(int index, int now) {
        StageInstruction cue = cues.get(index);
        if (cue instanceof StageInstruction.Cease) {
            root.cease();
            performer.perform(cue);
        } else if (cue instanceof StageInstruction.Reaction reaction) {
            marks[index] = performer.occurrences(reaction);
        } else if (cue instanceof StageInstruction.Loop) {
            marks[index] = now;
            startBranch(index);
        } else {
            performer.perform(cue);
            marks[index] = cue instanceof StageInstruction.Attack attack && attack.every() > 0 ? now : IDLE;
        }
    }

    private void repeatIfDue(int index, int now) {
        StageInstruction cue = cues.get(index);
        if (cue instanceof StageInstruction.Attack attack) {
            if (now > marks[index] && (now - marks[index]) % attack.every() == 0) {
                performer.perform(attack);
            }
        } else if (cue instanceof StageInstruction.Reaction reaction) {
            if (performer.occurrences(reaction) > marks[index] && hasBranchEnded(index)) {
                marks[index] = reaction.once() ? IDLE : marks[index] + 1;
                startBranch(index);
            }
        } else if (now - marks[index] >= Stage.SHORTEST_ROUND && hasBranchEnded(index)) {
            start(index, now);
        }
    }

    private void startBranch(int index) {
        InstructionSequence branch = branches[index];
        if (branch == null) {
            branches[index] = new InstructionSequence(cues.get(index).nested(), performer, root);
        } else {
            branch.next = 0;
            branch.waited = 0;
        }
    }

    private boolean hasBranchEnded(int index) {
        InstructionSequence branch = branches[index];
        return branch == null || branch.next == branch.cues.size();
    }

    /** Reactions go on listening. */
    void cease() {
        for (int i = 0; i < marks.length; i++) {
            InstructionSequence branch = branches[i];
            if (!(cues.get(i) instanceof StageInstruction.Reaction)) {
                marks[i] = IDLE;
                if (branch != null) {
                    branch.next = branch.cues.size();
                }
            }
            if (branch != null) {
                branch.cease();
            }
        }
    }
}
