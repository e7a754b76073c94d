package darkstar.client.gallery;

import darkstar.client.input.Action;
import darkstar.client.lab.WeaponLabMatch;
import darkstar.client.lab.WeaponLabScreen;
import darkstar.client.menu.MainMenu;
import darkstar.client.play.ScreenContext;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.BadInputException;
import darkstar.core.content.MatchContent;
import darkstar.core.content.Weapon;
import darkstar.core.content.WeaponEffect;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.save.Recording;
import darkstar.core.solo.StageView;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.TurnRecap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;

/** How to bring the game to each picture, by the picture's name. */
final class ScreenshotScripts {
    private static final int LEAD_IN_TICKS = 110;

    @FunctionalInterface
    interface Script {
        HeadlessGame run() throws BadInputException;
    }

    private final Map<String, Script> all = new LinkedHashMap<>();
    private final HeadlessGame headless;
    private final ScreenContext context;
    private final SampleMatches samples;

    ScreenshotScripts(HeadlessGame headless, SampleMatches samples) {
        this.headless = headless;
        this.samples = samples;
        context = headless.context();
        addPlay();
        addMoments();
        addArenas();
        addWeapons();
        addMenus();
    }

    Map<String, Script> all() {
        return all;
    }

    /** Opens a clip that starts just before a shot that will hit. */
    HeadlessGame startAnimation() {
        return headless.open(new EventClipScreen(context.scene(), samples.duel(), ScreenshotScripts::isTrueShot, 0));
    }

    private void addPlay() {
        Recording duel = samples.duel();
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
        all.put("result", () -> headless.open(context.newMatch(duel)).pass(1.6f));
        all.put(
                "replay",
                () -> headless.open(context.viewer(duel, duel.turns().get(2), List.of()))
                        .pass(2.4f));
        all.put(
                "gauntlet-result",
                () -> headless.open(context.newMatch(samples.gauntlet())).pass(3.5f));
    }

    private void addMoments() {
        Recording duel = samples.duel();
        displayed("shell", duel, ScreenshotScripts::isTrueShot, 1.25f);
        displayed("mining", duel, (event, match) -> event instanceof Event.RockBroke, 0.24f);
        displayed("salvage", duel, (event, match) -> event instanceof Event.Collected, 0.16f);
        displayed(
                "hit",
                duel,
                (event, match) -> event instanceof Event.Damaged hit && hit.harm() == Event.Harm.SHELL,
                0.3f);
        displayed(
                "barrage",
                duel,
                (event, match) -> event instanceof Event.Grazed
                        && match.field().openedBarrage().orElseThrow().owner() != null,
                0);
        displayed(
                "flare",
                duel,
                (event, match) -> event instanceof Event.Grazed
                        && match.keyframe().star().pulses() > 1
                        && match.field().openedBarrage().orElseThrow().owner() == null,
                0);
        displayed("pulse-gathers", duel, ScreenshotScripts::isPulse, 0.95f);
        displayed("pulse", duel, ScreenshotScripts::isPulse, 1.6f);
        displayed("kill", duel, ScreenshotScripts::isKill, 1.3f);
        displayed("implosion-gathers", samples.draw(), ScreenshotScripts::isImplosion, 2.4f);
        displayed("implosion", samples.draw(), ScreenshotScripts::isImplosion, 3.75f);
        displayed("remnant", samples.draw(), ScreenshotScripts::isImplosion, 6.5f);
        displayed("gauntlet-wave", samples.gauntlet(), (event, match) -> event instanceof Event.DroneDown, 0.2f);
        displayed(
                "warden",
                samples.gauntlet(),
                (event, match) -> event instanceof Event.Grazed
                        && !StageView.of(match).bosses().isEmpty(),
                0);
        displayed(
                "gauntlet",
                samples.gauntlet(),
                (event, match) -> event instanceof Event.Grazed
                        && match.keyframe().star().pulses() > 1
                        && match.field().swarm().count() > 250,
                0);
    }

    private void addArenas() {
        ArenaSamples arenas = new ArenaSamples(context.content());
        for (ArenaPlan arena : context.content().arsenal().arenas()) {
            all.put("arena-" + arena.id(), () -> headless.open(arenas.whole(arena.id(), context.scene())));
        }
        all.put("bank-shot", () -> resume(arenas.aiming("billiards")));
        all.put("wormhole-shot", () -> resume(arenas.aiming("crossroads")));
        all.put(
                "arena-from-above",
                () -> resume(arenas.aiming("crossroads")).press(Action.TACTICAL).pass(1));
        all.put(
                "bounce",
                () -> playClip(
                        arenas.shooting("billiards"), (event, match) -> event instanceof Event.Deflected, 0.25f));
        all.put(
                "jump",
                () -> playClip(arenas.shooting("shortcut"), (event, match) -> event instanceof Event.Deflected, 0.25f));
        all.put(
                "blast",
                () -> playClip(arenas.blasting("powder-keg"), (event, match) -> event instanceof Event.Blast, 0.45f));
        all.put(
                "swing",
                () -> playClip(
                        arenas.pulsing("crossroads"),
                        (event, match) ->
                                isPulse(event, match) && match.keyframe().star().pulses() == 2,
                        3.3f));
    }

    /** Each weapon as its last blast spreads, with its trail still in view. */
    private void addWeapons() {
        MatchContent arsenal = context.content().arsenal();
        for (Weapon weapon : arsenal.weapons()) {
            WeaponLabMatch trial = new WeaponLabMatch(weapon, arsenal.arenas().get(0), 1, false);
            boolean launches = weapon.first().has(WeaponEffect.Kind.LAUNCH)
                    || weapon.first().has(WeaponEffect.Kind.MINE);
            all.put(
                    "weapon-" + weapon.id(),
                    () -> playClip(
                            trial.demonstration(context.content()),
                            (event, match) ->
                                    event instanceof Event.WeaponEnded ended && (!launches || ended.part() > 0),
                            0.4f));
        }
        all.put("devices", () -> resume(DeviceSamples.amongDevices(context.content())));
        all.put(
                "bomb",
                () -> playClip(
                        DeviceSamples.bombing(context.content()),
                        (event, match) -> event instanceof Event.Bombed,
                        0.25f));
        all.put(
                "weapon-lab",
                () -> headless.open(new WeaponLabScreen(context, arsenal, null, null))
                        .pass(1.6f));
    }

    private void addMenus() {
        all.put("menu", this::menu);
        all.put(
                "transition",
                () -> menu().press(2, Action.MENU_DOWN)
                        .pressInView(Action.CONFIRM)
                        .pass(0.24f));
        all.put("setup", () -> choose(0));
        all.put(
                "rules",
                () -> choose(0).press(4, Action.MENU_UP).press(Action.CONFIRM, Action.MENU_DOWN, Action.MENU_LEFT));
        all.put("own-barrages", () -> choose(0).press(Action.MENU_UP, Action.CONFIRM));
        all.put("saves", () -> choose(1));
        all.put("save-actions", () -> choose(1).press(Action.CONFIRM));
        all.put("rename", () -> choose(1).press(Action.CONFIRM, Action.MENU_RIGHT, Action.MENU_RIGHT, Action.CONFIRM));
        all.put("lessons", () -> choose(2));
        all.put("lesson", () -> choose(2).press(Action.CONFIRM).pass(2.5f));
        all.put("trials", () -> choose(3));
        all.put("trial", () -> choose(3).press(Action.CONFIRM).pass(1.5f));
        all.put("gauntlet-setup", () -> choose(4));
        all.put("lab", () -> choose(5).press(12, Action.NEXT_PATTERN).pass(2.4f));
        all.put("stress", () -> choose(5).press(Action.STRESS).pass(2.4f));
        all.put("packs", () -> choose(6));
        all.put("settings", () -> choose(7));
        all.put("controls", () -> choose(7).press(3, Action.MENU_RIGHT));
        all.put("draft", () -> menu().press(Action.FIRE).pass(1.6f));
    }

    private void displayed(String name, Recording recording, BiPredicate<Event, Match> event, float secondsAfter) {
        all.put(name, () -> playClip(recording, event, secondsAfter));
    }

    private HeadlessGame playClip(Recording recording, BiPredicate<Event, Match> event, float secondsAfter) {
        EventClipScreen clip = new EventClipScreen(context.scene(), recording, event, LEAD_IN_TICKS);
        headless.open(clip);
        while (!clip.hasHappened()) {
            headless.passOneFrame();
        }
        return headless.pass(secondsAfter);
    }

    private HeadlessGame takeOver(int turnIndex) {
        Recording duel = samples.duel();
        return headless.open(context.newMatch(duel.takenOverAt(duel.turns().get(turnIndex))));
    }

    private HeadlessGame resume(Recording recording) {
        return headless.open(context.newMatch(recording)).press(Action.CONFIRM).pass(1.2f);
    }

    private HeadlessGame begin(int turnIndex) {
        return takeOver(turnIndex).press(Action.CONFIRM).pass(1.2f);
    }

    /** Opens the main menu, making sure of an unfinished match so that the first entry is always Continue. */
    private HeadlessGame menu() {
        if (context.saves().latestUnfinished().isEmpty()) {
            takeOver(1);
        }
        MainMenu menu = new MainMenu(context);
        menu.chooseRules("standard");
        menu.chooseSeed(SampleMatches.SEED);
        return headless.open(menu);
    }

    private HeadlessGame choose(int entry) {
        return menu().press(entry + 2, Action.MENU_DOWN).press(Action.CONFIRM).pass(1.6f);
    }

    private static boolean isTrueShot(Event event, Match match) {
        return event instanceof Event.Fired fired
                && match.field().forecast(fired.aim(), false).shot().ending() == ShotRecord.Ending.HIT;
    }

    private static boolean isPulse(Event event, Match match) {
        return event instanceof Event.TurnEnded turn && turn.next().recap().pulse() != TurnRecap.Pulse.NONE;
    }

    private static boolean isImplosion(Event event, Match match) {
        return isPulse(event, match) && match.keyframe().outcome() != null;
    }

    private static boolean isKill(Event event, Match match) {
        return event instanceof Event.Damaged hit && match.pilot(hit.side()).hull() == 0;
    }
}
