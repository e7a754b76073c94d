package darkstar.client.hud;

import darkstar.client.scene.display.DisplayedMatch;
import darkstar.client.ui.MunitionDisplay;
import darkstar.client.ui.Palette;
import darkstar.core.bot.PlayerKind;
import darkstar.core.content.ShellPlan;
import darkstar.core.content.Weapon;
import darkstar.core.content.WeaponEffect;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.state.Device;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells what a shot did, as a headline and its details. One shot may cause dozens of events, so they are added up, and
 * the weightiest gives the headline.
 */
final class ShotNews {
    /** After this long with nothing to tell, the next event starts a new story. */
    private static final int QUIET_TICKS = 90;

    /** In rising order of weight. Of two that weigh the same, the later gives the headline. */
    private enum Weight {
        ENDING,
        CRATE,
        EFFECT,
        BLOW,
        TRICK,
        WRECK
    }

    private final List<ShotCaptions> captions = List.of(new ShotCaptions(), new ShotCaptions());

    private final Set<String> notes = new LinkedHashSet<>();
    private final int[] hullLost = new int[2];

    private Weight weight = Weight.ENDING;
    private String headline = "";
    private String loot = "";
    private int colour;
    private int lastTick;
    private int volatileBlasts;
    private boolean carrier;
    private @Nullable Weapon fired;

    /** The aimed shell of this story, once it has ended. */
    private @Nullable ShotRecord aimed;

    /** What became of that shell, as things stood when it ended. */
    private String report = "";

    private boolean hasLogLine;

    /** What a blow to the rival would be put down to, such as "Hit!". */
    private String cause = "";

    /** Whether the next blast is that of a weapon's shell that has just ended. */
    private boolean weaponBlastDue;

    /** Whether the next rock to break is one that a shell has just hit. */
    private boolean mining;

    String headline() {
        return headline;
    }

    int colour() {
        return colour;
    }

    String detail(DisplayedMatch displayed) {
        Stream<String> losses = Stream.of(Side.values())
                .filter(side -> hullLost[side.index()] > 0)
                .map(side -> displayed.player(side).name() + " loses " + hullLost[side.index()] + " hull");
        return Stream.concat(losses, notes.stream())
                .filter(note -> !note.equals(headline))
                .collect(Collectors.joining(" · "));
    }

    /** The active pilot's shot log, oldest first. */
    List<ShotCaptions.Line> logged(Match match) {
        return match.active().of(captions).lines(match);
    }

    void forgetLog() {
        clear();
        captions.forEach(ShotCaptions::clear);
    }

    /** Forgets the story so far. */
    void clear() {
        weight = Weight.ENDING;
        headline = "";
        loot = "";
        notes.clear();
        Arrays.fill(hullLost, 0);
        volatileBlasts = 0;
        aimed = null;
        weaponBlastDue = false;
    }

    /** Returns whether the event is part of the story, which should then be shown afresh. */
    boolean hear(Event event, DisplayedMatch displayed) {
        Match match = displayed.match();
        if (event instanceof Event.Fired shot) {
            carrier = shot.carrier();
            fired = shot.weapon();
        }
        // A shot is one story, however far apart its shells end.
        boolean flying = match.field().isShellInFlight() || event instanceof Event.WeaponEnded;
        if (match.turnTicks() > lastTick + QUIET_TICKS && !flying) {
            clear();
        }
        boolean told = hearEnding(event, displayed) || hearBlow(event, displayed) || hearEffect(event, displayed);
        if (told) {
            lastTick = match.turnTicks();
            writeLog(match);
        }
        return told && !headline.isEmpty();
    }

    private boolean hearEnding(Event event, DisplayedMatch displayed) {
        Match match = displayed.match();
        boolean advised = displayed.player(match.active()).seat() == PlayerKind.HUMAN;
        if (event instanceof Event.ShotEnded ended) {
            ShotRecord shot = ended.trail();
            onAimedEnding(shot, match);
            cause = shot.ending() == ShotRecord.Ending.HIT
                    ? "Hit!"
                    : ShotReport.of(shot, match).summary();
            if (shot.ending() == ShotRecord.Ending.ARMED && advised) {
                notes.add("It opens as your rival's turn begins");
            } else if (shot.ending() != ShotRecord.Ending.ARMED && carrier) {
                lead(Weight.BLOW, "Barrage lost", Palette.DANGER);
                notes.add(ShotReport.of(shot, match).summary());
            }
        } else if (event instanceof Event.WeaponEnded ended) {
            onWeaponEnding(ended, displayed);
        } else if (event instanceof Event.RockBroke rock && mining) {
            mining = false;
            if (!carrier) {
                lead(Weight.ENDING, rock.scrap() == 0 ? "Split a large rock" : "Shattered a rock", Palette.SCRAP);
            }
            if (advised) {
                notes.add(
                        rock.scrap() == 0
                                ? "Shoot the halves for scrap"
                                : "Fly close to collect " + rock.scrap() + " scrap");
            }
        } else {
            return false;
        }
        return true;
    }

    private void onAimedEnding(ShotRecord shot, Match match) {
        aimed = shot;
        // A shield's shell ends where it starts, and has no aim to log.
        hasLogLine = shot.ticks() > 1 || fired == null || shot.ending() != ShotRecord.Ending.SPENT;
        if (hasLogLine) {
            match.active().of(captions).add(shot, match);
        }
        report = shot.ending() == ShotRecord.Ending.PRESSED
                ? ShotReport.ofPress(shot, match).summary()
                : ShotReport.of(shot, match).summary();
        mining = shot.ending() == ShotRecord.Ending.ROCK && !ShotReport.missedTheRival(shot, match);
        lead(Weight.ENDING, ShotReport.of(shot, match).summary(), Palette.TEXT);
    }

    private void onWeaponEnding(Event.WeaponEnded ended, DisplayedMatch displayed) {
        Match match = displayed.match();
        ShotRecord shot = ended.shot();
        ShellPlan plan = ended.weapon().shells().get(ended.part());
        String name = MunitionDisplay.name(ended.weapon());
        cause = shot.ending() == ShotRecord.Ending.BURST && ended.aimed()
                ? name + " bursts " + ShotReport.gap(shot) + " away"
                : name + " hits!";
        weaponBlastDue = plan.has(WeaponEffect.Kind.BLAST);
        if (ended.aimed()) {
            onAimedEnding(shot, match);
            mining &= !plan.has(WeaponEffect.Kind.LAUNCH);
            if (shot.ending() == ShotRecord.Ending.PRESSED) {
                lead(
                        Weight.ENDING,
                        name + " set off " + ShotReport.gapAtTheEnd(shot, match) + " from "
                                + displayed.player(ended.side().rival()).name(),
                        Palette.TEXT);
            }
        }
    }

    private boolean hearBlow(Event event, DisplayedMatch displayed) {
        if (event instanceof Event.Damaged damaged) {
            return onDamage(damaged, displayed);
        } else if (event instanceof Event.TrickShot trick) {
            String names = trick.tricks().stream().map(each -> each.title).collect(Collectors.joining(" + "));
            lead(Weight.TRICK, names + "! +" + Math.round(100 * (trick.factor() - 1)) + "%", Palette.AMBER);
        } else if (event instanceof Event.Blast) {
            onBlast();
        } else if (event instanceof Event.ShieldChanged shield) {
            String name = displayed.player(shield.side()).name();
            note(
                    Weight.EFFECT,
                    name + (shield.raised() ? " raises a shield" : "’s shield takes the blow"),
                    Palette.SAFE);
        } else if (event instanceof Event.ShieldHeld held) {
            note(Weight.EFFECT, displayed.player(held.side()).name() + "’s shield holds", Palette.SAFE);
            notes.add("A direct hit would break it");
        } else if (event instanceof Event.Stolen theft) {
            loot = theft.scrap() + theft.fuel() == 0
                    ? "There was nothing to steal"
                    : "Stole " + theft.scrap() + " scrap and " + theft.fuel() + " fuel";
            notes.add(loot);
        } else if (event instanceof Event.ShotEarned && weight != Weight.WRECK) {
            notes.add("That earns another shot");
        } else {
            return false;
        }
        return true;
    }

    private boolean onDamage(Event.Damaged damaged, DisplayedMatch displayed) {
        Side side = damaged.side();
        boolean told = damaged.harm() == Event.Harm.SHELL || damaged.harm() == Event.Harm.BLAST;
        hullLost[side.index()] += told ? damaged.hull() : 0;
        if (displayed.match().pilot(side).hull() == 0) {
            lead(Weight.WRECK, displayed.player(side).name() + " is destroyed", Palette.DANGER);
            return true;
        }
        if (damaged.harm() == Event.Harm.SHELL && side != displayed.match().active()) {
            lead(Weight.BLOW, cause, displayed.colour(side.rival()));
        }
        return told;
    }

    private void onBlast() {
        mining = false;
        if (weaponBlastDue) {
            weaponBlastDue = false;
            return;
        }
        volatileBlasts++;
        lead(
                Weight.BLOW,
                volatileBlasts == 1 ? "A volatile rock blows up" : volatileBlasts + " volatile rocks blow up",
                Landmark.VOLATILE_COLOUR);
    }

    private boolean hearEffect(Event event, DisplayedMatch displayed) {
        if (event instanceof Event.DevicePlaced placed) {
            Device device = placed.device();
            boolean mine = device.kind() == Device.Kind.MINE;
            note(Weight.EFFECT, mine ? "Mine laid" : "Well opened", displayed.colour(device.owner()));
            notes.add(
                    mine
                            ? "It waits until the next pulse"
                            : "It " + (device.gravity() < 0 ? "pushes" : "pulls")
                                    + " every shell, so old aims no longer hold");
        } else if (event instanceof Event.DeviceEnded ended) {
            Device device = ended.device();
            String what = ended.replaced()
                    ? "’s oldest " + device.kind() + " is withdrawn"
                    : device.kind() == Device.Kind.MINE ? "’s mine goes off" : "’s well is destroyed";
            note(Weight.EFFECT, displayed.player(device.owner()).name() + what, Palette.DANGER);
        } else if (event instanceof Event.CrateClaimed crate) {
            String contents =
                    MunitionDisplay.counted(crate.weapon(), crate.weapon().rounds());
            note(Weight.CRATE, "Crate claimed: " + contents, Palette.SCRAP);
        } else if (event instanceof Event.Jumped jump) {
            // A ship cannot fly while its shell does, so a jump as a shell ends is that shell's doing.
            boolean byWeapon = aimed != null && lastTick == displayed.match().turnTicks();
            String name = displayed.player(jump.side()).name();
            note(Weight.EFFECT, byWeapon ? name + " jumps to the shell" : "Through the wormhole", Palette.TEXT);
        } else {
            return false;
        }
        return true;
    }

    /** A headline that stays among the details once a weightier one has replaced it. */
    private void note(Weight newWeight, String text, int newColour) {
        notes.add(text);
        lead(newWeight, text, newColour);
    }

    private void lead(Weight newWeight, String text, int newColour) {
        if (newWeight.compareTo(weight) >= 0) {
            weight = newWeight;
            headline = text;
            colour = newColour;
        }
    }

    private void writeLog(Match match) {
        if (aimed == null || !hasLogLine) {
            return;
        }
        int dealt = hullLost[match.active().rival().index()];
        String outcome = carrier && aimed.ending() != ShotRecord.Ending.ARMED
                ? "Barrage lost. " + report
                : (fired == null ? "" : MunitionDisplay.name(fired) + ": ")
                        + report
                        + (dealt > 0 ? ". Took " + dealt + " hull" : "");
        boolean remarkable = weight == Weight.TRICK || weight == Weight.EFFECT || weight == Weight.CRATE;
        match.active()
                .of(captions)
                .rewordLast(outcome + (remarkable ? ". " + headline : "") + (loot.isEmpty() ? "" : ". " + loot));
    }
}
