package darkstar.client.lab;

import darkstar.client.hud.Hud;
import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.input.KeyAdjustedValue;
import darkstar.client.input.MouseState;
import darkstar.client.play.ScreenContext;
import darkstar.client.scene.PatternScene;
import darkstar.client.scene.TickPacer;
import darkstar.client.ui.DialogSlot;
import darkstar.client.ui.NoticeDialog;
import darkstar.client.ui.Screen;
import darkstar.client.ui.Ui;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.BadInputException;
import darkstar.core.rules.Rules;
import darkstar.danmaku.Body;
import darkstar.danmaku.math.Vec3;
import darkstar.danmaku.pattern.Lift;
import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.Staging;
import darkstar.render3d.canvas.Box;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** The Pattern Lab, which plays one pattern at a time and reloads it when its file changes. */
public final class LabScreen implements Screen {
    private static final float SECONDS_BETWEEN_FILE_CHECKS = 0.15f;
    private static final float DEGREES_A_UNIT_DRAGGED = 0.3f;
    private static final float SCRUB_SPEED = 2.5f;

    private final ScreenContext context;
    private final PatternScene patternScene;
    private final Rules rules;
    private final LabPatternList patternList;
    private final LabPanels panels = new LabPanels();
    private final DialogSlot dialog = new DialogSlot();
    private final TickPacer pacer = new TickPacer();
    private final KeyAdjustedValue scrub =
            new KeyAdjustedValue(Action.SCRUB_BACK, Action.SCRUB_ON, 1, SCRUB_SPEED * Body.TICKS_PER_SECOND);

    private PatternScene.Vantage vantage = PatternScene.Vantage.WINGS;
    private RewindablePatternRun run;
    private @Nullable Lift lift;
    private int rankInTenths = 5;
    private long seed;
    private boolean paused;
    private boolean orbiting;
    private float secondsSinceFileCheck;
    private float scrubbed;

    /** The part of the window that the panels left for the pattern when they were last drawn. */
    private Box view = new Box(0, 0, 0, 0);

    public LabScreen(ScreenContext context, Rules rules, @Nullable Path file) {
        this.context = context;
        this.rules = rules;
        patternScene = context.scene().patternScene();
        patternList = new LabPatternList(context.content().arsenal(), context.patterns());
        if (file != null) {
            patternList.choose(file);
        }
        run = newRun();
    }

    @Override
    public void enter() {
        Logger.info("Pattern Lab");
    }

    @Override
    public boolean isWatchedFromElsewhere() {
        return true;
    }

    @Override
    public void frame(Ui ui) {
        watchFiles(ui.realSeconds());
        boolean interrupted = dialog.current().isPresent();
        float tickShare = interrupted ? 1 : play(ui);
        patternScene.advance(ui.seconds());
        patternScene.draw(run.rehearsal(), vantage, 1 - tickShare, ui.pixelsWide(), ui.pixelsHigh());
        if (dialog.show(ui)) {
            return;
        }
        drawPanels(ui);
        moveCamera(ui);
        handleKeys(ui.input());
    }

    private void drawPanels(Ui ui) {
        Element list = box -> {
            if (patternList.show(ui, box)) {
                lift = null;
                paused = false;
                run = newRun();
            }
        };
        Element playback = panels.playback(ui, run, paused, rules.ship().rangePerFuel(), tick -> {
            paused = true;
            run.seek(tick);
        });
        Element heading = box -> {
            view = box;
            LabPanels.heading(ui, patternList.chosen(), run).draw(box);
        };
        LabPanels.Choices choices = new LabPanels.Choices(staging().lift(), rankInTenths / 10f, vantage.seated());
        Layout.row(16)
                .add(236, LabPanels.sidebar(ui, list, choices))
                .fill(Layout.column(16).fill(heading).add(playback))
                .draw(Hud.area(ui));
    }

    private void watchFiles(float seconds) {
        secondsSinceFileCheck += seconds;
        if (secondsSinceFileCheck >= SECONDS_BETWEEN_FILE_CHECKS) {
            secondsSinceFileCheck = 0;
            patternList.rescan();
            if (patternList.chosen().refresh()) {
                restartAtSameTick();
            }
        }
    }

    /** While paused, time moves only as the ship does, as in a match. */
    private float play(Ui ui) {
        Input input = ui.input();
        scrubbed += scrub.turn(input, ui.seconds());
        if (Math.abs(scrubbed) >= 1) {
            paused = true;
            run.seek(run.tick() + (int) scrubbed);
            scrubbed %= 1;
        }
        Vec3 move = movePerTick(input, rules);
        return pacer.run(ui.seconds(), () -> {
            if (paused && move.length() == 0) {
                return false;
            }
            if (run.isOver()) {
                seed++;
                run = newRun();
            }
            run.step(move);
            return true;
        });
    }

    /** The target's move in one tick, in a rehearsal's axes. */
    static Vec3 movePerTick(Input input, Rules rules) {
        Vec3 stick = input.stick();
        return new Vec3(stick.x(), stick.y(), -stick.z())
                .times(rules.ship().speed()
                        / Body.TICKS_PER_SECOND
                        * (input.isHeld(Action.FOCUS) ? rules.ship().focusSpeed() : 1));
    }

    private void moveCamera(Ui ui) {
        MouseState pointer = ui.input().pointer();

        orbiting = pointer.isPressedIn(view) || pointer.isRightHeld() || (orbiting && pointer.isLeftHeld());
        float turn = orbiting ? DEGREES_A_UNIT_DRAGGED : 0;
        float closer = pointer.isOver(view) ? pointer.wheel() : 0;
        if ((orbiting && pointer.hasMoved()) || closer != 0) {
            vantage = vantage.seated(false).moved(turn * pointer.dx(), -turn * pointer.dy(), closer);
        }
    }

    private void handleKeys(Input input) {
        int rankStep = input.takeRepeating(Action.POWER_UP) ? 1 : input.takeRepeating(Action.POWER_DOWN) ? -1 : 0;
        if (rankStep != 0) {
            rankInTenths = Math.max(0, Math.min(10, rankInTenths + rankStep));
            restartAtSameTick();
        } else if (input.take(Action.LIFT)) {
            List<Lift> lifts = List.of(Lift.values());
            lift = lifts.get((lifts.indexOf(staging().lift()) + 1) % lifts.size());
            restartAtSameTick();
        } else if (input.take(Action.CAMERA)) {
            vantage = vantage.seated(!vantage.seated());
        } else if (input.take(Action.PLAY_OR_PAUSE)) {
            paused = !paused;
        } else if (input.take(Action.REPLAY)) {
            seed++;
            run = newRun();
        } else if (input.take(Action.NEW_PATTERN)) {
            startNewFile();
        } else if (input.take(Action.STRESS)) {
            context.screens().open(new BulletStressScreen(context, rules, BulletStressScreen.USUAL));
        } else if (input.take(Action.FIRE)) {
            context.screens()
                    .open(new WeaponLabScreen(context, context.content().arsenal(), null, null));
        } else if (input.take(Action.BACK)) {
            context.screens().back();
        }
    }

    private void startNewFile() {
        try {
            Path file = context.patterns().createFrom(context.content().asset("patterns/starter.lua"));
            patternList.choose(file);
            lift = null;
            run = newRun();

        } catch (BadInputException e) {
            dialog.open(new NoticeDialog("No pattern was made", e));
        }
    }

    /** Keeps the tick, so that the player sees only what their change did. */
    private void restartAtSameTick() {
        int tick = run.tick();
        run = newRun();
        run.seek(tick);
    }

    private RewindablePatternRun newRun() {
        patternList.chosen().refresh();
        Pattern pattern = patternList.chosen().pattern().orElse(Pattern.EMPTY);
        return new RewindablePatternRun(
                pattern.staged(staging()), PatternScene.conditions(rules, rankInTenths / 10f, seed));
    }

    private Staging staging() {
        Staging own = patternList.chosen().pattern().orElse(Pattern.EMPTY).staging();
        return lift == null ? own : own.lifted(lift);
    }
}
