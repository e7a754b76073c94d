package darkstar.client.scene.display;

import darkstar.core.content.ShellPlan;
import darkstar.core.content.WeaponEffect;
import darkstar.core.rules.Rules;
import darkstar.core.state.ShotRecord;
import java.util.stream.Stream;

/** What a weapon's shell does as it ends, for the picture, the sound and the camera to agree on. */
public final class ShellEffectSummary {
    private ShellEffectSummary() {}

    /** One that runs out of time, or falls into the star, goes off only if it has an effect for any ending. */
    public static boolean goesOff(ShellPlan plan, ShotRecord.Ending ending) {
        return (ending != ShotRecord.Ending.SPENT && ending != ShotRecord.Ending.STAR)
                || plan.effects().stream().anyMatch(effect -> effect.on() == WeaponEffect.Occasion.END);
    }

    /** The effects that such an ending sets off. */
    public static Stream<WeaponEffect> effects(ShellPlan plan, ShotRecord.Ending ending) {
        return plan.effects().stream().filter(effect -> switch (effect.on()) {
            case HIT -> ending.reachedAShip();
            case ROCK -> ending == ShotRecord.Ending.ROCK;
            case PRESS -> ending == ShotRecord.Ending.PRESSED;
            case END -> true;
        });
    }

    public static boolean launches(ShellPlan plan, ShotRecord.Ending ending) {
        return effects(plan, ending).anyMatch(effect -> effect.kind() == WeaponEffect.Kind.LAUNCH);
    }

    /** How far its widest blast then reaches, or 0 if it has none. */
    public static float reach(ShellPlan plan, ShotRecord.Ending ending, Rules rules) {
        return rules.weapon().blast()
                * effects(plan, ending).map(WeaponEffect::reach).reduce(0f, Math::max);
    }
}
