package darkstar.client.hud;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.Barrage;
import darkstar.core.content.PlainText;
import darkstar.core.match.Event;
import darkstar.core.match.OpenedBarrage;
import darkstar.core.rules.Rules;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.core.state.TurnRecap;

/** One piece of news at a time, under the star's countdown. */
final class NewsBanner {
    private static final float SECONDS = 4.5f;

    private String headline = "";
    private String detail = "";
    private int colour;
    private float left;

    /** Whether the next rock to break is one that a shell has just hit. */
    private boolean mining;

    void say(String newHeadline, String newDetail, int newColour) {
        headline = newHeadline;
        detail = newDetail;
        colour = newColour;
        left = newDetail.isEmpty() ? SECONDS / 2 : SECONDS;
    }

    boolean isSaying(String text) {
        return left > 0 && headline.equals(text);
    }

    void hush() {
        left = 0;
    }

    void hear(Event event, DisplayedMatch displayed) {
        Rules rules = displayed.match().setup().rules();
        boolean advised = displayed.player(displayed.match().active()).seat() == PlayerKind.HUMAN;
        if (event instanceof Event.ShotEnded shot) {
            mining = shot.trail().ending() == ShotRecord.Ending.ROCK && !ShotReport.passedBy(shot.trail());
            ShotReport report = ShotReport.of(shot.trail(), rules);
            say(report.summary(), advised ? report.advice() : "", Palette.TEXT);
        } else if (event instanceof Event.Damaged damaged) {
            hearOfDamage(damaged, displayed);
        } else if (event instanceof Event.RockBroke rock && mining) {
            mining = false;
            say(
                    rock.scrap() == 0 ? "Split a large rock" : "Shattered a rock",
                    !advised
                            ? ""
                            : rock.scrap() == 0
                                    ? "Shoot the halves for scrap"
                                    : "Fly close to collect " + rock.scrap() + " scrap",
                    Palette.SCRAP);
        } else if (event instanceof Event.BarrageOpened bloomed) {
            OpenedBarrage bloom = bloomed.opened();
            say(
                    (bloom.owner() == null ? "Flare: " : "")
                            + PlainText.oneLine(bloom.barrage().name()),
                    "",
                    displayed.colour(bloom));
        } else if (event instanceof Event.Bought bought) {
            String item = displayed
                    .match()
                    .setup()
                    .barrage(bought.item())
                    .map(Barrage::name)
                    .orElse(bought.item());
            say(displayed.player(bought.side()).name() + " buys " + PlainText.oneLine(item), "", Palette.SCRAP);
        } else if (event instanceof Event.Curtailed cut) {
            say(
                    PlainText.oneLine(cut.opened().barrage().name()) + " is cut short",
                    EnglishText.title(cut.why()),
                    Palette.DANGER);
        } else if (event instanceof Event.OutOfTime) {
            say("Out of time", "A turn lasts " + rules.turn().seconds() + " seconds of flight", Palette.DANGER);
        } else if (event instanceof Event.TurnEnded turn && turn.next().recap().pulse() != TurnRecap.Pulse.NONE) {
            boolean last = turn.next().star().pulses() == rules.star().pulsesToImplosion();
            say(
                    last ? "The star implodes" : "The star pulses",
                    turn.next().recap().pulse() == TurnRecap.Pulse.SHOT ? "A shell fell into it" : "",
                    Palette.STAR);
            left = 3;
        } else if (event instanceof Event.TurnBegan || event instanceof Event.Fired) {
            left = 0;
        }
    }

    /** How far down the screen the top of the display now reaches. */
    float bottom() {
        return left <= 0 ? 108 : detail.isEmpty() ? 142 : 172;
    }

    void draw(Ui ui) {
        left -= ui.seconds();
        if (left <= 0) {
            return;
        }
        ui.canvas().setOpacity(Math.min(1, left * 3));
        ui.tag(headline, ui.bounds().centreX(), 122, ui.type().heading(), colour);
        if (!detail.isEmpty()) {
            ui.tag(detail, ui.bounds().centreX(), 156, ui.type().body(), Palette.MUTED);
        }
        ui.canvas().setOpacity(1);
    }

    private void hearOfDamage(Event.Damaged damaged, DisplayedMatch displayed) {
        Side active = displayed.match().active();
        if (displayed.match().pilot(damaged.side()).hull() == 0) {
            say(displayed.player(damaged.side()).name() + " is destroyed", "", Palette.DANGER);
        } else if (damaged.harm() == Event.Harm.SHELL && damaged.side() != active) {
            say(
                    "Hit!",
                    displayed.player(damaged.side()).name() + " loses " + damaged.hull() + " hull and is knocked aside",
                    displayed.colour(active));
        } else if (damaged.harm() == Event.Harm.ROCK) {
            say("Flew into a rock", "", Palette.DANGER);
        } else if (damaged.harm() == Event.Harm.STAR) {
            say("Touched the star", "", Palette.DANGER);
        }
    }
}
