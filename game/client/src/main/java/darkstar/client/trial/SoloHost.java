package darkstar.client.trial;

import darkstar.client.play.ScreenContext;
import darkstar.client.ui.ScreenStack;
import darkstar.core.content.Trial;
import java.util.OptionalInt;

/** A face's trial for one player, whose stars are kept. */
record SoloHost(ScreenContext context, TrialFace face, int index) implements TrialHost {
    @Override
    public Trial trial() {
        return face.trials().get(index);
    }

    @Override
    public String caption() {
        return face.caption(index);
    }

    @Override
    public Verdict finish(Attempt attempt) {
        if (!attempt.score().isSolved()) {
            return Verdict.NONE;
        }
        context.trials()
                .change(progress ->
                        progress.earning(trial().id(), attempt.score().stars()));
        String trouble = context.trials().takeTrouble().orElse("");
        OptionalInt next = face.unsolvedFrom(index, context.trials().get());
        ScreenStack screens = context.screens();
        return next.isPresent()
                ? new Verdict(
                        trouble,
                        "Next trial",
                        () -> screens.replace(new TrialScreen(context, new SoloHost(context, face, next.getAsInt()))))
                : new Verdict(trouble, "To the cube", screens::back);
    }
}
