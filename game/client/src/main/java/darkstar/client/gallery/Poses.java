package darkstar.client.gallery;

import darkstar.client.input.Action;
import darkstar.client.menu.MainMenu;
import darkstar.client.play.Venue;
import darkstar.core.content.BadInputException;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.save.Recording;
import darkstar.core.state.Recap;
import darkstar.core.state.Trail;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;

/** How to bring the game to each picture, by the picture's name. */
final class Poses {
    private static final int RUN_UP = 110;

    @FunctionalInterface
    interface Pose {
        Booth strike() throws BadInputException;
    }

    private final Map<String, Pose> all = new LinkedHashMap<>();
    private final Booth booth;
    private final Venue venue;
    private final Footage footage;

    Poses(Booth booth, Footage footage) {
        this.booth = booth;
        this.footage = footage;
        venue = booth.venue();
        addPlay();
        addMoments();
        addMenus();
    }

    Map<String, Pose> all() {
        return all;
    }

    /** From just before a shot that will hit. */
    Booth startTheFilm() {
        return booth.open(new Highlight(venue.scene(), footage.duel(), Poses::isTrueShot, 0));
    }

    private void addPlay() {
        Recording duel = footage.duel();
        all.put("hand-over", () -> takeOver(1).pass(0.5f));
        all.put("aiming", () -> begin(2).press(44, Action.AIM_RIGHT).pass(0.4f));
        all.put("tactical", () -> begin(2).press(Action.TACTICAL).pass(1));
        all.put("question", () -> begin(2).press(Action.CONFIRM));
        all.put("shop", () -> begin(2).press(Action.SHOP, Action.MENU_DOWN));
        all.put(
                "shop-barrages",
                () -> begin(2).press(Action.SHOP, Action.MENU_RIGHT, Action.MENU_DOWN)
                        .pass(1.5f));
        all.put("pause", () -> begin(2).press(Action.BACK));
        all.put("help", () -> begin(2).press(Action.HELP));
        all.put("late-game", () -> takeOver(duel.turns().size() - 1).pass(0.5f));
        all.put("result", () -> booth.open(venue.newMatch(duel)).pass(1.6f));
        all.put(
                "replay",
                () -> booth.open(venue.viewer(duel, duel.turns().get(2), List.of()))
                        .pass(2.4f));
        all.put(
                "gauntlet-result",
                () -> booth.open(venue.newMatch(footage.gauntlet())).pass(3.5f));
    }

    private void addMoments() {
        Recording duel = footage.duel();
        moment("shell", duel, Poses::isTrueShot, 1.25f);
        moment("mining", duel, (event, match) -> event instanceof Event.RockBroke, 0.24f);
        moment("salvage", duel, (event, match) -> event instanceof Event.Collected, 0.16f);
        moment(
                "hit",
                duel,
                (event, match) -> event instanceof Event.Damaged hit && hit.harm() == Event.Harm.SHELL,
                0.3f);
        moment(
                "barrage",
                duel,
                (event, match) -> event instanceof Event.Grazed
                        && match.field().bloom().orElseThrow().owner() != null,
                0);
        moment(
                "flare",
                duel,
                (event, match) -> event instanceof Event.Grazed
                        && match.keyframe().star().pulses() > 1
                        && match.field().bloom().orElseThrow().owner() == null,
                0);
        moment("pulse-gathers", duel, Poses::isPulse, 0.95f);
        moment("pulse", duel, Poses::isPulse, 1.6f);
        moment("kill", duel, Poses::isKill, 1.3f);
        moment("implosion-gathers", footage.draw(), Poses::isImplosion, 2.4f);
        moment("implosion", footage.draw(), Poses::isImplosion, 3.75f);
        moment("remnant", footage.draw(), Poses::isImplosion, 6.5f);
        moment("gauntlet-wave", footage.gauntlet(), (event, match) -> event instanceof Event.DroneDown, 0.2f);
        moment(
                "gauntlet",
                footage.gauntlet(),
                (event, match) -> event instanceof Event.Grazed
                        && match.keyframe().star().pulses() > 1
                        && match.field().swarm().count() > 250,
                0);
    }

    private void addMenus() {
        all.put("menu", this::menu);
        all.put(
                "transition",
                () -> menu().press(Action.MENU_DOWN).pressInView(Action.CONFIRM).pass(0.24f));
        all.put("setup", () -> choose(0));
        all.put(
                "rules",
                () -> choose(0).press(4, Action.MENU_UP).press(Action.CONFIRM, Action.MENU_DOWN, Action.MENU_RIGHT));
        all.put("own-barrages", () -> choose(0).press(Action.MENU_UP, Action.CONFIRM));
        all.put("saves", () -> choose(1));
        all.put("lessons", () -> choose(2));
        all.put("lesson", () -> choose(2).press(Action.CONFIRM).pass(2.5f));
        all.put("gauntlet-setup", () -> choose(3));
        all.put("lab", () -> choose(4).press(12, Action.NEXT_PATTERN).pass(2.4f));
        all.put("stress", () -> choose(4).press(Action.STRESS).pass(2.4f));
        all.put("packs", () -> choose(5));
        all.put("settings", () -> choose(6));
        all.put("controls", () -> choose(6).press(3, Action.MENU_RIGHT));
    }

    private void moment(String name, Recording recording, BiPredicate<Event, Match> event, float secondsAfter) {
        all.put(name, () -> {
            Highlight highlight = new Highlight(venue.scene(), recording, event, RUN_UP);

            booth.open(highlight);
            while (!highlight.hasHappened()) {
                booth.pass(Booth.FRAME);
            }
            return booth.pass(secondsAfter);
        });
    }

    private Booth takeOver(int turnIndex) {
        Recording duel = footage.duel();
        return booth.open(venue.newMatch(duel.takenOverAt(duel.turns().get(turnIndex))));
    }

    private Booth begin(int turnIndex) {
        return takeOver(turnIndex).press(Action.CONFIRM).pass(1.2f);
    }

    /** With an unfinished match, so that it always starts with Continue. */
    private Booth menu() {
        if (venue.saves().latestUnfinished().isEmpty()) {
            takeOver(1);
        }
        return booth.open(new MainMenu(venue, footage.duel().header().setup().rules(), Footage.SEED));
    }

    private Booth choose(int entry) {
        return menu().press(entry + 1, Action.MENU_DOWN).press(Action.CONFIRM).pass(1.6f);
    }

    private static boolean isTrueShot(Event event, Match match) {
        return event instanceof Event.Fired fired
                && match.field().forecast(fired.aim(), false).ending() == Trail.Ending.HIT;
    }

    private static boolean isPulse(Event event, Match match) {
        return event instanceof Event.TurnEnded turn && turn.next().recap().pulse() != Recap.Pulse.NONE;
    }

    private static boolean isImplosion(Event event, Match match) {
        return isPulse(event, match) && match.keyframe().outcome() != null;
    }

    private static boolean isKill(Event event, Match match) {
        return event instanceof Event.Damaged hit && match.pilot(hit.side()).hull() == 0;
    }
}
