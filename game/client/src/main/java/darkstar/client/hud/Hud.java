package darkstar.client.hud;

import darkstar.client.scene.Scene;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.display.VectorConversions;
import darkstar.client.scene.shots.AimGuideData;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.client.ui.UiSoundEvent;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.Barrage;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.solo.StageView;
import darkstar.core.state.Side;
import darkstar.danmaku.math.Vec3;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.motion.Viewpoint;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Lays out the heads-up display: the scoreboard along the top of the window, and the cockpit along the bottom. */
public final class Hud {
    /** The width of the panels in the bottom corners. */
    public static final float SIDE_WIDTH = 232;

    private static final float MARGIN = 16;
    private static final float GAP = 8;
    private static final float TIMER_ROOM = 42;
    private static final float WIDEST_WARNING = 600;

    private final PilotStatusPanels statusPanels = new PilotStatusPanels();
    private final NewsBanner newsBanner = new NewsBanner();
    private final LastShotAdvice advice = new LastShotAdvice();
    private final HintLine hints = new HintLine();
    private final PointedLandmarkFinder picker = new PointedLandmarkFinder();
    private final BarragePanel barragePanel = new BarragePanel();
    private boolean refusalSoundDue;

    /** Whether news in the middle would cover the rival, as from above, or the way through a barrage. */
    private boolean newsAside;

    /** Whether this frame is under fire, where the pulse's countdown would cover a barrage's opening. */
    private boolean dodging;

    /** The room under the scoreboard, as last drawn. */
    private Box belowScoreboard = new Box(0, 0, 0, 0);

    /** How far down the window the scoreboard and the news reached, as last drawn. */
    private float newsBottom;

    /** The window, less the margin that every panel of the display keeps. */
    public static Box area(Ui ui) {
        return ui.bounds().inset(MARGIN);
    }

    public void onEvent(Event event, DisplayedMatch displayed) {
        newsBanner.onEvent(event, displayed);
        advice.onEvent(event);
        hints.onEvent(event);
    }

    /** Draws only the words that float in the world, such as the hull that a hit took. */
    public static void drawCaptions(Ui ui, Scene scene) {
        WorldLabels.drawCaptions(ui, scene);
    }

    /** Drops any news, as after a jump in time. */
    public void clearNews() {
        newsBanner.clear();
        newsBanner.shotNews().forgetLog();
    }

    /** Flashes a message, such as why a command was refused. */
    public void warn(String message) {
        refusalSoundDue |= !newsBanner.isShowing(message);
        newsBanner.show(message, "", Palette.DANGER);
    }

    /** Flashes news that no event tells of. */
    public void announce(String headline, String detail, int colour) {
        newsBanner.show(headline, detail, colour);
    }

    public void remark(String text) {
        newsBanner.remark(text);
    }

    /** The room that the scoreboard left free when it was last drawn. */
    public Box belowScoreboard() {
        return belowScoreboard;
    }

    /** Draws the real time left in a turn, under the active pilot's panel. Draw the scoreboard first. */
    public void drawTimer(Ui ui, Side side, float secondsLeft) {
        int whole = (int) Math.ceil(Math.max(0, secondsLeft));
        String text = String.format(Locale.ROOT, "%d:%02d left", whole / 60, whole % 60);
        Widgets.tag(ui, text, ui.type().heading(), whole <= 10 ? Palette.DANGER : Palette.TEXT)
                .drawIn(belowScoreboard, side == Side.P1 ? Anchor.TOP_LEFT : Anchor.TOP_RIGHT);
    }

    /**
     * Draws what any onlooker sees: the pilots' figures, the star's state and the news.
     *
     * @param saveTrouble why the match is not being saved, if it is not
     */
    public void drawScoreboard(Ui ui, Scene scene, Optional<String> saveTrouble) {
        soundRefusal(ui);
        WorldLabels.drawCaptions(ui, scene);
        DisplayedMatch displayed = scene.displayed();
        if (displayed.match().field() instanceof StageView stage) {
            StageHud stageHud = new StageHud(ui, displayed, stage);
            drawTop(ui, stageHud.scoreboard(), saveTrouble, stageHud.announcements());
            stageHud.speech().drawIn(area(ui), Anchor.BOTTOM);
            return;
        }
        Layout scoreboard = Layout.row(GAP)
                .add(statusPanels.layout(ui, displayed, Side.P1))
                .fill(
                        dodging
                                ? Element.EMPTY
                                : PulseCountdown.layout(ui, displayed).aligned(Anchor.TOP))
                .add(statusPanels.layout(ui, displayed, Side.P2));
        if (newsAside) {
            drawTop(ui, scoreboard, saveTrouble, Element.EMPTY);
            newsBanner
                    .layout(ui, Anchor.TOP_LEFT)
                    .drawIn(belowScoreboard.row(TIMER_ROOM, belowScoreboard.height() - TIMER_ROOM), Anchor.TOP_LEFT);
        } else {
            drawTop(ui, scoreboard, saveTrouble, newsBanner.layout(ui, Anchor.TOP));
        }
        newsAside = false;
        dodging = false;
    }

    /** Draws a mode's own scoreboard, with any warning under it. */
    public void drawOwnScoreboard(Ui ui, Scene scene, Element scoreboard) {
        soundRefusal(ui);
        WorldLabels.drawCaptions(ui, scene);
        drawTop(ui, scoreboard, Optional.empty(), newsBanner.layout(ui, Anchor.TOP));
        // The middle of the top is free, and labels may go up into it.
        belowScoreboard = area(ui);
        newsBottom = MARGIN;
    }

    /** Draws what the pilot at the controls sees as well. Draw it first, so that the scoreboard covers stray labels. */
    public void drawCockpit(Ui ui, Scene scene, Viewpoint view, AimGuideData guides, HudControlState controlState) {
        DisplayedMatch displayed = scene.displayed();
        Box area = area(ui);
        // Under fire the corners are left clear, as bullets come from there too.
        boolean calm = displayed.barrageAxis().isEmpty();
        dodging = !calm;
        newsAside = controlState.tactical() || !calm;
        boolean aiming = calm && controlState.human();
        boolean pressing = controlState.human() && displayed.match().awaitsPress();
        Element gun = pressing
                ? MomentaryActionPrompts.press(ui, displayed, controlState)
                : calm
                        ? new GunPanel(ui, displayed, controlState).layout(guides.aim())
                        : DodgePanel.layout(ui, displayed, controlState);
        Element correction =
                aiming && controlState.corrected() ? advice.layout(ui, displayed.match(), guides.aim()) : Element.EMPTY;
        boolean corrects = correction.width() > 0;
        // From above, a second line would cover the pilot's ship, so only a warning gets one.
        boolean hinted = controlState.advised() && !(corrects && controlState.tactical());
        Element bomb = MomentaryActionPrompts.bomb(ui, displayed.match(), controlState);
        Element hint = controlState.human() && !pressing ? hints.layout(ui, displayed, guides, hinted) : Element.EMPTY;
        Layout middle = Layout.column(GAP / 2)
                .add(HintLine.HEIGHT, hint.aligned(Anchor.BOTTOM))
                .addIf(bomb.width() > 0, bomb.aligned(Anchor.BOTTOM))
                .addIf(corrects, correction.aligned(Anchor.BOTTOM))
                .add(keepingClicks(ui, gun, controlState).aligned(Anchor.BOTTOM));
        Box middleBox = middle.placeIn(area, Anchor.BOTTOM);
        Optional<Landmark> pointedAt = aiming && !displayed.match().field().isShellInFlight()
                ? picker.pick(ui, scene, guides)
                : Optional.empty();
        Element left = calm ? leftCorner(ui, scene, view, pointedAt, controlState) : Element.EMPTY;
        Element right = calm ? rightCorner(ui, displayed, guides, controlState) : Element.EMPTY;
        List<Box> corners = List.of(corner(left, area, Anchor.BOTTOM_LEFT), corner(right, area, Anchor.BOTTOM_RIGHT));
        new WorldLabels(ui, scene, belowScoreboard.y(), newsBottom, middleBox.y(), corners)
                .draw(guides, pointedAt, controlState.tactical());
        keepingClicks(ui, left, controlState).draw(corners.get(0));
        keepingClicks(ui, right, controlState).draw(corners.get(1));
        middle.draw(middleBox);
    }

    /** An empty corner takes no room, where an anchored element with no size would take it all. */
    private static Box corner(Element panels, Box area, Anchor anchor) {
        return anchor.place(area, panels.width(), panels.height(panels.width()));
    }

    /** A barrage that can be turned takes the room of the landmark and the keys. */
    private Element leftCorner(
            Ui ui, Scene scene, Viewpoint view, Optional<Landmark> pointedAt, HudControlState controlState) {
        DisplayedMatch displayed = scene.displayed();
        Match match = displayed.match();
        Optional<Barrage> turnable = controlState
                .choice()
                .turnable()
                .filter(any -> controlState.human() && !match.field().isShellInFlight());
        Layout corner = Layout.column(GAP);
        pointedAt
                .filter(any -> turnable.isEmpty())
                .ifPresent(landmark -> corner.add(LandmarkPanel.layout(
                        ui, landmark, match.pilot(match.active()).position())));
        Vec3 wind = match.field().wind();
        if (wind.length() > 0) {
            corner.add(WindPanel.layout(
                    ui,
                    wind,
                    VectorConversions.of(view.focus)
                            .minus(VectorConversions.of(view.eye))
                            .bearing()));
        }
        if (turnable.isPresent()) {
            corner.add(barragePanel.layout(ui, scene, turnable.get(), controlState));
        } else if (controlState.human() && !match.awaitsPress()) {
            corner.add(KeyPrompts.layout(ui, controlState, displayed));
        }
        return corner.withWidth(SIDE_WIDTH);
    }

    private Element rightCorner(Ui ui, DisplayedMatch displayed, AimGuideData guides, HudControlState controlState) {
        Layout corner = Layout.column(GAP);
        List<ShotCaptions.Line> shots = newsBanner.shotNews().logged(displayed.match());
        if (!shots.isEmpty() && displayed.hasRival()) {
            corner.add(ShotLog.layout(ui, displayed, guides.aim(), controlState, shots));
        }
        return corner.add(Radar.layout(ui, displayed, guides).aligned(Anchor.RIGHT));
    }

    /** In the view from above a click aims the gun, which one that just misses a prompt must not do. */
    private static Element keepingClicks(Ui ui, Element panel, HudControlState controlState) {
        return panel.drawnBy(box -> {
            panel.draw(box);
            if (controlState.tactical() && controlState.clickable()) {
                ui.takeClick(box);
            }
        });
    }

    private void drawTop(Ui ui, Element scoreboard, Optional<String> saveTrouble, Element news) {
        Layout messages = Layout.column(2);
        saveTrouble.ifPresent(cause -> {
            String text = ui.canvas().fit("Not saving: " + cause, ui.type().small(), WIDEST_WARNING);
            messages.add(
                    Widgets.tag(ui, text, ui.type().small(), Palette.DANGER).aligned(Anchor.TOP));
        });
        messages.add(news).fill(rest -> newsBottom = rest.y());
        Layout.column(10)
                .add(scoreboard)
                .fill(rest -> {
                    belowScoreboard = rest;
                    messages.draw(rest);
                })
                .draw(area(ui));
    }

    private void soundRefusal(Ui ui) {
        if (refusalSoundDue) {
            refusalSoundDue = false;
            ui.signal(UiSoundEvent.REFUSE);
        }
    }
}
