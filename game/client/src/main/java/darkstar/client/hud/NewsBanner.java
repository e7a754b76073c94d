package darkstar.client.hud;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.Barrage;
import darkstar.core.content.TextSanitiser;
import darkstar.core.match.Event;
import darkstar.core.match.OpenedBarrage;
import darkstar.core.rules.Rules;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import darkstar.core.state.TurnRecap;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Announces the latest event of the match for a few seconds, under the scoreboard. */
final class NewsBanner {
    private static final float SECONDS = 4.5f;

    private String headline = "";
    private String detail = "";
    private int colour;
    private float secondsLeft;

    /** Whether the next rock to break is one that a shell has just hit. */
    private boolean mining;

    /** The blasts since the last shot or the start of the turn, and the hull that they took from each side. */
    private int blasts;

    private final int[] blastDamage = new int[2];

    void show(String newHeadline, String newDetail, int newColour) {
        headline = newHeadline;
        detail = newDetail;
        colour = newColour;
        secondsLeft = newDetail.isEmpty() ? SECONDS / 2 : SECONDS;
    }

    boolean isShowing(String text) {
        return secondsLeft > 0 && headline.equals(text);
    }

    void clear() {
        secondsLeft = 0;
        blasts = 0;
        Arrays.fill(blastDamage, 0);
    }

    /** The news on one line, or empty if there is none. */
    String text() {
        return secondsLeft <= 0 ? "" : detail.isEmpty() ? headline : headline + ". " + detail;
    }

    void onEvent(Event event, DisplayedMatch displayed) {
        Rules rules = displayed.match().setup().rules();
        boolean advised = displayed.player(displayed.match().active()).seat() == PlayerKind.HUMAN;
        if (event instanceof Event.ShotEnded shot) {
            mining = shot.trail().ending() == ShotRecord.Ending.ROCK
                    && !ShotReport.missedTheRival(shot.trail(), displayed.match());
            boolean armed = shot.trail().ending() == ShotRecord.Ending.ARMED;
            show(
                    ShotReport.of(shot.trail(), displayed.match()).summary(),
                    armed && advised ? "It opens as your rival's turn begins" : "",
                    Palette.TEXT);
        } else if (event instanceof Event.Blast) {
            mining = false;
            blasts++;
            showBlasts(displayed);
        } else if (event instanceof Event.Jumped) {
            show("Through the wormhole", "", Palette.TEXT);
        } else if (event instanceof Event.Damaged damaged) {
            onDamage(damaged, displayed);
        } else if (event instanceof Event.RockBroke rock && mining) {
            mining = false;
            show(
                    rock.scrap() == 0 ? "Split a large rock" : "Shattered a rock",
                    !advised
                            ? ""
                            : rock.scrap() == 0
                                    ? "Shoot the halves for scrap"
                                    : "Fly close to collect " + rock.scrap() + " scrap",
                    Palette.SCRAP);
        } else if (event instanceof Event.BarrageOpened opened) {
            OpenedBarrage incoming = opened.opened();
            show(
                    (incoming.owner() == null ? "Flare: " : "")
                            + TextSanitiser.oneLine(incoming.barrage().name()),
                    "",
                    displayed.colour(incoming));
        } else if (event instanceof Event.Bought bought) {
            String item = displayed
                    .match()
                    .setup()
                    .barrage(bought.item())
                    .map(Barrage::name)
                    .orElse(bought.item());
            show(displayed.player(bought.side()).name() + " buys " + TextSanitiser.oneLine(item), "", Palette.SCRAP);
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

    private void onDamage(Event.Damaged damaged, DisplayedMatch displayed) {
        Side active = displayed.match().active();
        if (displayed.match().pilot(damaged.side()).hull() == 0) {
            show(displayed.player(damaged.side()).name() + " is destroyed", "", Palette.DANGER);
        } else if (damaged.harm() == Event.Harm.SHELL && damaged.side() != active) {
            show(
                    "Hit!",
                    displayed.player(damaged.side()).name() + " loses " + damaged.hull() + " hull and is knocked aside",
                    displayed.colour(active));
        } else if (damaged.harm() == Event.Harm.ROCK) {
            show("Flew into a rock", "", Palette.DANGER);
        } else if (damaged.harm() == Event.Harm.BLAST) {
            blastDamage[damaged.side().index()] += damaged.hull();
            showBlasts(displayed);
        } else if (damaged.harm() == Event.Harm.STAR) {
            show("Touched the star", "", Palette.DANGER);
        }
    }

    private void showBlasts(DisplayedMatch displayed) {
        // The news of a wreck matters more than the rest of the string.
        if (Stream.of(Side.values())
                .anyMatch(side -> displayed.match().pilot(side).hull() == 0)) {
            return;
        }
        String losses = Stream.of(Side.values())
                .filter(side -> blastDamage[side.index()] > 0)
                .map(side -> displayed.player(side).name() + " loses " + blastDamage[side.index()] + " hull")
                .collect(Collectors.joining(", and "));
        show(
                blasts == 1 ? "A volatile rock blows up" : blasts + " volatile rocks blow up",
                losses,
                Landmark.VOLATILE_COLOUR);
    }
}
