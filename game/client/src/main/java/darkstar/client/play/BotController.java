package darkstar.client.play;

import darkstar.client.hud.LoadedMunition;
import darkstar.client.input.Action;
import darkstar.client.ui.Ui;
import darkstar.core.bot.Bot;
import darkstar.core.match.Command;
import darkstar.core.save.Session;
import darkstar.core.state.Aim;
import darkstar.danmaku.math.Trig;
import darkstar.render3d.motion.Ease;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A bot at the controls, slowed to a pace that a person can follow. It shows its aim before it fires. */
final class BotController implements TurnCommandSource {
    private static final float SECONDS_TO_AIM = 0.9f;
    private static final float SECONDS_TO_THINK = 0.35f;
    private static final float SECONDS_IN_THE_SHOP = 0.8f;

    private final Session session;
    private final Bot bot;
    private final LoadedMunition choice;
    private @Nullable BackgroundBotPlanner planner;
    private Aim aim;
    private @Nullable Command plan;
    private float delay;

    BotController(Session session, Bot bot) {
        this.session = session;
        this.bot = bot;
        choice = new LoadedMunition(session.match());
        aim = session.match().pilot(session.match().active()).aim();
    }

    @Override
    public void update(Ui ui) {
        if (planner == null) {
            session.flush();
            planner = new BackgroundBotPlanner(
                    bot, session.header().setup(), session.recording().current());
        }
        if (session.match().isBusy() || !hasPlan()) {
            return;
        }
        if (plan instanceof Command.Fire fire) {
            float share = Ease.damping(ui.seconds(), 0.12f);
            aim = new Aim(
                    Trig.wrap(aim.yaw() + Trig.wrap(fire.aim().yaw() - aim.yaw()) * share),
                    aim.pitch() + (fire.aim().pitch() - aim.pitch()) * share,
                    aim.power() + (fire.aim().power() - aim.power()) * share);
        }
        delay -= ui.seconds() * (ui.input().isHeld(Action.WAIT) ? PlaySpeed.FAST_FORWARD : 1);
    }

    /**
     * The next command is fetched here as well as once a frame, so that one dodge runs into the next with no stutter.
     */
    @Override
    public Optional<Command> nextTick() {
        if (!hasPlan() || delay > 0) {
            return Optional.empty();
        }
        Optional<Command> due = Optional.ofNullable(plan);
        plan = null;
        return due;
    }

    @Override
    public Aim aim() {
        return aim;
    }

    @Override
    public LoadedMunition choice() {
        return choice;
    }

    private boolean hasPlan() {
        if (plan == null && planner != null) {
            plan = planner.next().orElse(null);
            if (plan instanceof Command.Fire fire) {
                choice.follow(fire);
                delay = SECONDS_TO_AIM;
            } else if (plan instanceof Command.Buy
                    || plan instanceof Command.BuyBarrage
                    || plan instanceof Command.BuyWeapon) {
                delay = SECONDS_IN_THE_SHOP;
            } else {
                delay = session.match().field().isUnderFire() || session.match().awaitsPress() ? 0 : SECONDS_TO_THINK;
            }
        }
        return plan != null;
    }
}
