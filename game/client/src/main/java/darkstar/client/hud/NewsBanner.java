package darkstar.client.hud;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.MunitionDisplay;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.TextSanitiser;
import darkstar.core.match.Event;
import darkstar.core.match.OpenedBarrage;
import darkstar.core.rules.Rules;
import darkstar.core.state.TurnRecap;

/** Announces the latest event of the match for a few seconds, under the scoreboard. */
final class NewsBanner {
    private static final float SECONDS = 4.5f;

    private final ShotNews shotNews = new ShotNews();

    private String headline = "";
    private String detail = "";
    private int colour;
    private float secondsLeft;
    private String remark = "";
    private float remarkSecondsLeft;

    void show(String newHeadline, String newDetail, int newColour) {
        headline = newHeadline;
        detail = newDetail;
        colour = newColour;
        secondsLeft = newDetail.isEmpty() ? SECONDS / 2 : SECONDS;
    }

    /** Adds an aside under the news, which stays for its own time whatever news comes. */
    void remark(String text) {
        remark = text;
        remarkSecondsLeft = SECONDS;
    }

    boolean isShowing(String text) {
        return secondsLeft > 0 && headline.equals(text);
    }

    void clear() {
        secondsLeft = 0;
        shotNews.clear();
    }

    ShotNews shotNews() {
        return shotNews;
    }

    /** The news on one line, or empty if there is none. */
    String text() {
        return secondsLeft <= 0 ? "" : detail.isEmpty() ? headline : headline + ". " + detail;
    }

    void onEvent(Event event, DisplayedMatch displayed) {
        Rules rules = displayed.match().setup().rules();
        if (shotNews.hear(event, displayed)) {
            show(shotNews.headline(), shotNews.detail(displayed), shotNews.colour());
        } else if (event instanceof Event.Damaged damaged && damaged.harm() == Event.Harm.ROCK) {
            show("Flew into a rock", "It cost " + damaged.hull() + " hull", Palette.DANGER);
        } else if (event instanceof Event.Damaged damaged && damaged.harm() == Event.Harm.STAR) {
            show("Touched the star", "It cost " + damaged.hull() + " hull", Palette.DANGER);
        } else if (event instanceof Event.BombCharged) {
            show("Bomb charged", "", Palette.SAFE);
        } else if (event instanceof Event.Bombed bomb) {
            show(
                    "Bomb!",
                    EnglishText.count(bomb.bullets(), "bullet") + " wiped out, for " + bomb.scrap() + " scrap",
                    Palette.SAFE);
        } else if (event instanceof Event.BarrageOpened opened) {
            OpenedBarrage incoming = opened.opened();
            show(
                    (incoming.owner() == null ? "Flare: " : "")
                            + TextSanitiser.oneLine(incoming.barrage().name()),
                    "",
                    displayed.colour(incoming));
        } else if (event instanceof Event.Bought bought) {
            String item = MunitionDisplay.bought(bought, displayed.match().setup());
            show(displayed.player(bought.side()).name() + " buys " + item, "", Palette.SCRAP);
        } else if (event instanceof Event.Curtailed cut) {
            show(
                    TextSanitiser.oneLine(cut.opened().barrage().name()) + " is cut short",
                    EnglishText.title(cut.why()),
                    Palette.DANGER);
        } else if (event instanceof Event.OutOfTime) {
            show("Out of time", "A turn lasts " + rules.turn().seconds() + " seconds of flight", Palette.DANGER);
        } else if (event instanceof Event.TurnEnded turn && turn.next().recap().pulse() != TurnRecap.Pulse.NONE) {
            boolean last = turn.next().star().pulses() == rules.star().pulsesToImplosion();
            show(
                    last ? "The star implodes" : "The star pulses",
                    turn.next().recap().pulse() == TurnRecap.Pulse.SHOT ? "A shell hit it" : "",
                    Palette.STAR);
            secondsLeft = 3;
        } else if (event instanceof Event.TurnBegan || event instanceof Event.Fired) {
            clear();
        }
    }

    /** Call it once a frame, since it also counts down the time that the news has left. */
    Element layout(Ui ui, Anchor anchor) {
        secondsLeft -= ui.seconds();
        remarkSecondsLeft -= ui.seconds();
        return remarkSecondsLeft <= 0
                ? news(ui, anchor)
                : Layout.column(2)
                        .add(news(ui, anchor))
                        .add(Widgets.tag(ui, "“" + remark + "”", ui.type().body(), Palette.AMBER)
                                .aligned(anchor));
    }

    private Element news(Ui ui, Anchor anchor) {
        if (secondsLeft <= 0) {
            return Element.EMPTY;
        }
        Layout lines = Layout.column(2)
                .add(Widgets.tag(ui, headline, ui.type().heading(), colour).aligned(anchor))
                .addIf(
                        !detail.isEmpty(),
                        Widgets.tag(ui, detail, ui.type().body(), Palette.MUTED).aligned(anchor));
        return lines.drawnBy(box -> {
            ui.canvas().setOpacity(Math.min(1, secondsLeft * 3));
            lines.draw(box);
            ui.canvas().setOpacity(1);
        });
    }
}
