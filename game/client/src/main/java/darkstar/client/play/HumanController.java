package darkstar.client.play;

import darkstar.client.hud.LoadedMunition;
import darkstar.client.hud.ShotLog;
import darkstar.client.input.Action;
import darkstar.client.input.ControlBindings;
import darkstar.client.input.Input;
import darkstar.client.input.KeyAdjustedValue;
import darkstar.client.input.MouseState;
import darkstar.client.scene.Scene;
import darkstar.client.ui.ConfirmDialog;
import darkstar.client.ui.Dialog;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Ui;
import darkstar.core.ballistics.Forecast;
import darkstar.core.content.Weapon;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Refusal;
import darkstar.core.rules.Rules;
import darkstar.core.save.Session;
import darkstar.core.state.Aim;
import darkstar.core.state.Pilot;
import darkstar.core.state.ShotRecord;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.motion.Viewpoint;
import java.util.Optional;
import java.util.function.Consumer;

/** Turns a person's input into the commands of one turn. */
public final class HumanController implements TurnCommandSource {
    /** Aiming speed is multiplied by this while Focus is held. */
    private static final float FINE_AIM = 0.2f;

    private static final float DEGREES_A_UNIT_DRAGGED = 0.125f;
    private static final float POWER_A_WHEEL_NOTCH = 2;

    /** In flight the heading follows the aim this often, which keeps a turn's commands few. */
    private static final int TICKS_BETWEEN_HEADINGS = 6;

    /** For this long after a shell that waited for a press has gone, Fire is taken to be a late press, and fires nothing. */
    private static final float LATE_PRESS_SECONDS = 0.6f;

    private final Session session;
    private final Match match;
    private final Scene scene;
    private final Consumer<Dialog> dialogs;
    private final Consumer<String> warnings;
    private final KeyAdjustedValue yaw = new KeyAdjustedValue(Action.AIM_LEFT, Action.AIM_RIGHT, 0.5f, 75);
    private final KeyAdjustedValue pitch = new KeyAdjustedValue(Action.AIM_DOWN, Action.AIM_UP, 0.5f, 50);
    private final KeyAdjustedValue power = new KeyAdjustedValue(Action.POWER_DOWN, Action.POWER_UP, 1, 45);
    private Aim aim;
    private final LoadedMunition choice;

    /** The direction of flight asked for: rightwards, upwards and forwards, each from -1 to 1. */
    private Vec3 stick = Vec3.ZERO;

    private boolean duelling = true;
    private boolean waiting;
    private boolean releasingKeys;
    private int ticksFlown;
    private float latePressSecondsLeft;

    /** Whether the mouse points the gun at a place, as in the view from above, and does not drag it. */
    private boolean pointing;

    HumanController(Session session, Scene scene, Consumer<Dialog> dialogs, Consumer<String> warnings) {
        this.session = session;
        this.scene = scene;
        this.dialogs = dialogs;
        this.warnings = warnings;
        match = session.match();
        aim = pilot().aim();
        choice = new LoadedMunition(match);
        choice.reset();
    }

    /** For a mode with no shop and no turn to end. */
    public static HumanController alone(
            Session session, Scene scene, Consumer<Dialog> dialogs, Consumer<String> warnings) {
        HumanController human = new HumanController(session, scene, dialogs, warnings);
        human.duelling = false;
        return human;
    }

    @Override
    public void update(Ui ui) {
        Input input = ui.input();
        if (releasingKeys) {
            input.ignoreHeld();
            releasingKeys = false;
        }
        boolean fine = input.isHeld(Action.FOCUS);
        stick = input.stick().times(fine ? match.loadout(match.active()).focusSpeed() : 1);
        waiting = input.isHeld(Action.WAIT);
        if (match.awaitsPress()) {
            latePressSecondsLeft = LATE_PRESS_SECONDS;
            if (input.take(Action.FIRE)) {
                session.submit(new Command.Press());
            }
            return;
        }
        latePressSecondsLeft -= ui.seconds();
        if (match.isBusy()) {
            return;
        }
        moveAim(input, ui.seconds(), fine ? FINE_AIM : 1);
        chooseWeapon(input);
        if (input.take(Action.RECALL_AIM)) {
            ShotLog.earlierAim(pilot(), aim, match.setup().rules().shell())
                    .ifPresentOrElse(
                            earlier -> aim = earlier, () -> warnings.accept("There is no shot in the log yet"));
        } else if (input.take(Action.BOMB)) {
            bombOrTurnBarrage();
        } else if (latePressSecondsLeft <= 0 && input.take(Action.FIRE)) {
            askThenFire();
        } else if (duelling && input.take(Action.CONFIRM)) {
            askThenEndTurn();
        } else if (duelling && input.take(Action.SHOP)) {
            dialogs.accept(new ShopPanel(
                    session, scene.patternScene(), scene.displayed().colour(match.active())));
        }
    }

    @Override
    public Optional<Command> nextTick() {
        if (match.awaitsPress()) {
            return Optional.of(new Command.Coast(1));
        }
        if (stick.length() > 0 && pilot().fuel() > 0) {
            if (ticksFlown++ % TICKS_BETWEEN_HEADINGS == 0) {
                commitAim();
            }
            Vec3 ahead = scene.displayed()
                    .barrageAxis()
                    .orElse(Vec3.towards(pilot().aim().yaw(), 0));
            Vec3 right = ahead.right();
            return Optional.of(new Command.Fly(
                    right.times(stick.x()).plus(right.cross(ahead), stick.y()).plus(ahead, stick.z()), 1));
        }
        ticksFlown = 0;
        if (stick.length() > 0) {
            warnings.accept(Refusal.NO_FUEL.reason());
        }
        return waiting ? Optional.of(new Command.Wait(1)) : Optional.empty();
    }

    @Override
    public Aim aim() {
        return aim;
    }

    @Override
    public LoadedMunition choice() {
        return choice;
    }

    /**
     * Turns the gun to the pointer while the left button is held in the view from above, unless Focus is held for a fine
     * drag. Call it in each frame after the display is drawn, which takes the clicks that are meant for its panels.
     */
    public void pointFromAbove(Ui ui, Viewpoint view, boolean fromAbove) {
        MouseState mouse = ui.input().pointer();
        pointing = fromAbove && !ui.input().isHeld(Action.FOCUS);
        if (pointing
                && mouse.isLeftHeld()
                && (mouse.didLeftGoDown() || mouse.hasMoved())
                && !match.isBusy()
                && !match.awaitsPress()) {
            Box window = ui.bounds();
            MouseAimBearing.bearing(
                            view,
                            (mouse.x() - window.centreX()) / window.height(),
                            (window.centreY() - mouse.y()) / window.height(),
                            pilot().position())
                    .ifPresent(bearing -> aim = Aim.clamped(
                            bearing,
                            aim.pitch(),
                            aim.power(),
                            match.setup().rules().shell()));
        }
    }

    public void endTurn() {
        commitAim();
        session.submit(new Command.EndTurn());
    }

    /**
     * Makes held keys do nothing until pressed again, lest they fly the ship back into the star, or into a barrage that
     * has just opened.
     */
    void releaseKeys() {
        stick = Vec3.ZERO;
        waiting = false;
        releasingKeys = true;
    }

    /** Tells the match where the gun points, so that the aim is saved. */
    void commitAim() {
        if (!aim.equals(pilot().aim())) {
            session.submit(new Command.TakeAim(aim));
        }
    }

    private void moveAim(Input input, float seconds, float sensitivity) {
        MouseState pointer = input.pointer();
        ControlBindings controls = input.controls();
        float drag = pointer.isLeftHeld() && !pointing ? DEGREES_A_UNIT_DRAGGED : 0;
        float right = yaw.turn(input, seconds) + drag * pointer.dx();
        float up = pitch.turn(input, seconds) - drag * pointer.dy();
        float more = power.turn(input, seconds) + POWER_A_WHEEL_NOTCH * pointer.wheel();
        if (right != 0 || up != 0 || more != 0) {
            aim = Aim.clamped(
                    aim.yaw() + right * sensitivity * controls.sensitivity() * (controls.invertX() ? -1 : 1),
                    aim.pitch() + up * sensitivity * controls.sensitivity() * (controls.invertY() ? -1 : 1),
                    aim.power() + more * sensitivity,
                    match.setup().rules().shell());
        }
    }

    private void chooseWeapon(Input input) {
        if (input.take(Action.NEXT_WEAPON)) {
            choice.step(input.isHeld(Action.FOCUS) ? -1 : 1);
        } else if (input.take(Action.PREVIOUS_WEAPON)) {
            choice.step(-1);
        }
        for (int slot = 0; slot < Action.WEAPONS.size(); slot++) {
            if (input.take(Action.WEAPONS.get(slot))) {
                choice.choose(slot);
            }
        }
    }

    private void bombOrTurnBarrage() {
        if (choice.turnable().isPresent() && match.check(new Command.Bomb()).isPresent()) {
            choice.turn();
        } else if (match.setup().rules().barrage().bombGrazes() > 0) {
            session.submit(new Command.Bomb()).ifPresent(refusal -> warnings.accept(refusal.reason()));
        }
    }

    private void askThenFire() {
        Command.Fire shot = choice.shot(aim);
        Optional<Refusal> refusal = match.check(shot);
        Runnable fire = () -> {
            session.submit(shot);
            choice.reset();
        };
        if (refusal.isPresent()) {
            warnings.accept(refusal.get().reason());
        } else if (endsInTheStar(shot)) {
            ask(
                    "Fire into the star?",
                    starShotWarning() + (isThreatened() ? " And you cannot dodge the bullets that are coming." : ""),
                    "Fire",
                    Action.FIRE,
                    fire);
        } else if (isThreatened()) {
            ask(
                    "Fire with a bullet coming?",
                    "Your ship holds still while the shell flies, and the barrage does not.",
                    "Fire",
                    Action.FIRE,
                    fire);
        } else {
            fire.run();
        }
    }

    /** A weapon that waits for a press may be meant to go off on the way, so it is fired with no question. */
    private boolean endsInTheStar(Command.Fire shot) {
        Weapon weapon = choice.weapon();
        if (weapon != null && weapon.first().trigger().press()) {
            return false;
        }
        Forecast forecast = weapon == null
                ? match.field().forecast(aim, shot.barrage() != null)
                : match.field().forecast(aim, weapon);
        return forecast.shot().ending() == ShotRecord.Ending.STAR;
    }

    private String starShotWarning() {
        Rules.Star rules = match.setup().rules().star();
        if (!rules.pulseWhenShot()) {
            return "The shot will be wasted.";
        }
        return match.keyframe().star().pulses() + 1 >= rules.pulsesToImplosion()
                ? "It will implode, and the match will be a draw."
                : "That ends your turn with a pulse, which hurts both ships.";
    }

    private void askThenEndTurn() {
        Runnable end = this::endTurn;
        if (isThreatened()) {
            ask(
                    "End with a bullet coming?",
                    "The barrage runs on after your turn ends, and can still hit you.",
                    "End turn",
                    Action.CONFIRM,
                    end);
        } else if (match.shotsLeft() > 0) {
            ask(
                    "End your turn?",
                    "You have " + EnglishText.count(match.shotsLeft(), "shot") + " left. Shots do not carry over.",
                    "End turn",
                    Action.CONFIRM,
                    end);
        } else {
            end.run();
        }
    }

    private void ask(String title, String detail, String confirmLabel, Action confirmKey, Runnable onConfirm) {
        dialogs.accept(new ConfirmDialog(title, detail, confirmLabel, confirmKey, onConfirm));
    }

    /** Bullets yet to be fired count as a threat too, since nearly every pattern hits a ship that holds still. */
    private boolean isThreatened() {
        return match.field().swarm().isFiring()
                || !pilot().carriers().isEmpty()
                || !match.field().threats().isEmpty();
    }

    private Pilot pilot() {
        return match.pilot(match.active());
    }
}
