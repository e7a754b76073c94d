package darkstar.client.play;

import darkstar.client.ui.Ui;
import darkstar.core.bot.Bot;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.save.Session;
import darkstar.core.state.Aim;
import darkstar.danmaku.math.Trig;
import darkstar.render3d.motion.Ease;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A bot at the controls, slowed to a pace that a person can follow. It shows its aim before it fires. */
final class BotHelm implements Helm {
    private static final float SECONDS_TO_AIM = 1;
    private static final float SECONDS_TO_THINK = 0.4f;

    private final Session session;
    private final Bot bot;
    private Aim aim;
    private @Nullable Command plan;
    private float delay;

    BotHelm(Session session, Bot bot) {
        this.session = session;
        this.bot = bot;
        aim = session.match().pilot(session.match().active()).aim();
    }

    @Override
    public void steer(Ui ui) {
        Match match = session.match();
        if (match.isBusy()) {
            return;
        }
        if (plan == null) {
            plan = bot.decide(match);
            delay = plan instanceof Command.Fire
                    ? SECONDS_TO_AIM
                    : match.field().isUnderFire() ? 0 : SECONDS_TO_THINK;
        }
        if (plan instanceof Command.Fire fire) {
            float share = Ease.damping(ui.seconds(), 0.12f);
            aim = new Aim(
                    Trig.wrap(aim.yaw() + Trig.wrap(fire.aim().yaw() - aim.yaw()) * share),
                    aim.pitch() + (fire.aim().pitch() - aim.pitch()) * share,
                    aim.power() + (fire.aim().power() - aim.power()) * share);
        }
        delay -= ui.seconds();
        if (delay <= 0) {
            session.submit(plan);
            plan = null;
        }
    }

    @Override
    public Optional<Command> nextTick() {
        return Optional.empty();
    }

    @Override
    public Aim aim() {
        return aim;
    }

    @Override
    public @Nullable String barrage() {
        return plan instanceof Command.Fire fire ? fire.barrage() : null;
    }
}
