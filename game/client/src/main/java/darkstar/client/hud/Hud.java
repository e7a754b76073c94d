package darkstar.client.hud;

import darkstar.client.scene.Scene;
import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.scene.shots.AimGuides;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.client.ui.UiSoundEvent;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.match.Event;
import darkstar.core.solo.StageView;
import darkstar.core.state.Side;
import darkstar.render3d.canvas.Box;
import java.util.Locale;
import java.util.Optional;

/** Lays out the heads-up display: the scoreboard along the top of the window, and the cockpit along the bottom. */
public final class Hud {
    private static final float MARGIN = 16;
    private static final float GAP = 8;
    private static final float WIDEST_WARNING = 600;

    private final PilotStatusPanels statusPanels = new PilotStatusPanels();
    private final NewsBanner newsBanner = new NewsBanner();
    private boolean refusalSoundDue;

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
    }

    /** Drops any news, as after a jump in time. */
    public void clearNews() {
        newsBanner.clear();
    }

    /** Flashes a message, such as why a command was refused. */
    public void warn(String message) {
        refusalSoundDue |= !newsBanner.isShowing(message);
        newsBanner.show(message, "", Palette.DANGER);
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
        if (refusalSoundDue) {
            refusalSoundDue = false;
            ui.signal(UiSoundEvent.REFUSE);
        }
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
                .fill(PulseCountdown.layout(ui, displayed).aligned(Anchor.TOP))
                .add(statusPanels.layout(ui, displayed, Side.P2));
        drawTop(ui, scoreboard, saveTrouble, newsBanner.layout(ui));
    }

    /** Draws what the pilot at the controls sees as well. Draw it first, so that the scoreboard covers stray labels. */
    public void drawCockpit(Ui ui, Scene scene, AimGuides guides, ControlState controlState) {
        DisplayedMatch displayed = scene.displayed();
        Box area = area(ui);
        Element gun = new GunPanel(ui, displayed, controlState).layout(guides.aim());
        Element hint =
                controlState.human() ? HintLine.layout(ui, displayed, guides, controlState.advised()) : Element.EMPTY;
        Layout middle = Layout.column(GAP)
                .add(HintLine.HEIGHT, hint.aligned(Anchor.BOTTOM))
                .add(gun.aligned(Anchor.BOTTOM));
        Box middleBox = middle.placeIn(area, Anchor.BOTTOM);
        new WorldLabels(ui, scene, newsBottom, middleBox.y()).draw(guides);
        // Under fire the corners are left clear, as bullets come from there too.
        if (displayed.barrageAxis().isEmpty()) {
            Radar.layout(ui, displayed, guides).drawIn(area, Anchor.BOTTOM_RIGHT);
            if (controlState.human()) {
                KeyPrompts.layout(ui, controlState, displayed.canShop()).drawIn(area, Anchor.BOTTOM_LEFT);
            }
        }
        middle.draw(middleBox);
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
}
