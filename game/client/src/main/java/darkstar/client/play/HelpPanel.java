package darkstar.client.play;

import darkstar.client.input.Action;
import darkstar.client.ui.Button;
import darkstar.client.ui.Dialog;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.Pager;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.advice.AimChange;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.Weapon;
import darkstar.core.rules.Rules;
import darkstar.core.state.Aim;
import java.util.List;
import java.util.stream.Stream;

/** Explains the duel with the figures of the rules in force. */
public final class HelpPanel implements Dialog {
    private static final float KEY_ROW = 28;
    private static final float KEYS_WIDTH = 116;
    private static final float GROUP_GAP = 10;
    private static final int WEAPONS_A_PAGE = 16;
    private static final List<String> TABS = List.of("The duel", "Using weapons", "Every weapon");

    /** Every tab is this tall, so that the row of tabs holds still under the pointer. */
    private static final float HEIGHT = 576;

    private final Rules rules;
    private final List<Weapon> weapons;
    private final Form form = new Form();
    private final Pager pager = new Pager(WEAPONS_A_PAGE);

    private int tab;

    /** {@code weapons} are those of the match, and are left out under rules that use none. */
    public HelpPanel(Rules rules, List<Weapon> weapons) {
        this.rules = rules;
        this.weapons = rules.weapon().areUsed() ? weapons : List.of();
    }

    @Override
    public boolean show(Ui ui) {
        Button done = Button.done(ui, form);
        Layout keysAndDone = Layout.column(8).fill(keys(ui)).add(done.aligned(Anchor.RIGHT));
        Layout page = tab == TABS.size() - 1
                ? Layout.column(8)
                        .fill(WeaponHelp.list(ui, pager.itemsInView(weapons)))
                        .add(Layout.row(0)
                                .add(pager.stepper(ui, form, weapons))
                                .spring()
                                .add(done))
                : Layout.row(40)
                        .add(
                                610,
                                tab == 0
                                        ? Layout.column(8).fill(topics(ui)).add(functionKeys(ui))
                                        : WeaponHelp.topics(ui, rules))
                        .fill(keysAndDone);
        Element tabs = Widgets.tabs(ui, form, TABS, tab, chosen -> tab = chosen);
        PanelFrames.dialog(
                ui,
                1080,
                Layout.column(18)
                        .minHeight(HEIGHT)
                        .add(Layout.row(0)
                                .fill(Text.title(ui, "How to play"))
                                .addIf(!weapons.isEmpty(), tabs.withWidth(520)))
                        .fill(page));
        form.end(ui);
        return !done.wasPressed()
                && !ui.input().take(Action.BACK)
                && !ui.input().take(Action.HELP);
    }

    private static Element functionKeys(Ui ui) {
        return Layout.grid(
                2,
                0,
                Stream.of(Action.HELP, Action.FULLSCREEN, Action.SCREENSHOT, Action.STATISTICS)
                        .<Element>map(action -> Text.small(
                                ui, action.title() + ": " + ui.input().keyLabels(action)))
                        .toList());
    }

    private Element topics(Ui ui) {
        Rules.Star star = rules.star();
        String aiming = aiming(rules);
        String time = "The world moves only while you fly, wait or watch a shell, for up to "
                + rules.turn().seconds()
                + " s a turn. Aiming and shopping are free. "
                + (rules.ship().traits() ? "Only some ships refuel" : "Fuel does not come back")
                + " each turn, and flying into a rock or the star hurts.";
        String mining =
                "A shell splits a large rock, and shatters a small one into scrap. Fly close to collect it, and spend it on repairs and upgrades.";
        String pulses = "It pulses every " + EnglishText.count(star.pulseEvery(), "turn")
                + (star.pulseWhenShot() ? ", and when a shell hits it" : "") + ". A pulse takes "
                + star.pulseDamage() + " hull from both ships" + (star.pulseKills() ? "" : ", but cannot kill")
                + ". It "
                + (rules.arena().kind().equals(ArenaPlan.CLASSIC) ? "drags them closer" : "deals a new layout")
                + ". Pulse "
                + star.pulsesToImplosion() + " is the implosion: a draw."
                + (rules.flare().enabled() ? " After each, dodge its flare." : "");
        String barrages = "A barrage only has to pass within "
                + Math.round(rules.barrage().range())
                + " of your rival. It opens on their turn, and they must fly through its gaps. Only the ship’s small core can be hit, and near misses pay scrap.";
        return Layout.column(18)
                .add(topic(ui, rules.shell().gravity() > 0 ? "Bend your shots" : "Find a clear shot", aiming))
                .add(topic(ui, "Take your time", time))
                .add(topic(ui, "Mine and shop", mining))
                .add(topic(ui, "The star is the clock", pulses))
                .addIf(rules.barrage().enabled(), topic(ui, "Plant and dodge barrages", barrages));
    }

    private static String aiming(Rules rules) {
        return (rules.shell().gravity() > 0
                        ? "The star pulls on every shell. Aim beside it"
                        : "Nothing pulls on shells. Fly until your rival is in sight")
                + ", fire, and follow the green advice, where a touch is " + figures(AimChange.Size.TOUCH, rules)
                + ", and much is " + figures(AimChange.Size.LOT, rules) + "."
                + " You have " + EnglishText.count(rules.turn().shots(), "shot") + " a turn, and a hit takes "
                + rules.shell().damage() + " hull."
                + (rules.arena().kind().equals(ArenaPlan.CLASSIC)
                        ? ""
                        : " Point or aim at a body to learn what it does.");
    }

    /** Such as "1° or 3 power". */
    private static String figures(AimChange.Size size, Rules rules) {
        Aim weakest = new Aim(0, 0, rules.shell().minPower());
        Aim stronger = new AimChange(AimChange.Direction.STRONGER, size).applyTo(weakest, 1, rules.shell());
        return Math.round(size.steps) + "° or " + Math.max(1, Math.round(stronger.power() - weakest.power()))
                + " power";
    }

    static Element topic(Ui ui, String heading, String text) {
        return Layout.column(5)
                .add(Text.strong(ui, heading).colour(Palette.STAR))
                .add(Text.body(ui, text).wrapped());
    }

    private Element keys(Ui ui) {
        return Layout.column(0)
                .add(key(
                        ui,
                        "Aim (or drag the left button)",
                        Action.AIM_LEFT,
                        Action.AIM_RIGHT,
                        Action.AIM_UP,
                        Action.AIM_DOWN))
                .add(key(ui, "Power (or the wheel)", Action.POWER_DOWN, Action.POWER_UP))
                .add(key(ui, "Fire", Action.FIRE))
                .add(key(ui, "Bring back an earlier aim", Action.RECALL_AIM))
                .add(key(
                        ui,
                        weapons.isEmpty() ? "Shell or barrage" : "Choose a weapon",
                        Action.WEAPON_1,
                        Action.WEAPON_2,
                        Action.PREVIOUS_WEAPON,
                        Action.NEXT_WEAPON))
                .addIf(
                        rules.barrage().bombGrazes() > 0 || rules.barrage().turnable(),
                        key(ui, Action.BOMB.title(), Action.BOMB))
                .space(GROUP_GAP)
                .add(key(ui, "Fly", Action.FORWARD, Action.LEFT, Action.BACKWARD, Action.RIGHT))
                .add(key(ui, "Rise and sink", Action.RISE, Action.SINK))
                .add(key(ui, "Focus: hold to aim and fly slowly", Action.FOCUS))
                .add(key(ui, "Hold to wait, or speed up a shell", Action.WAIT))
                .space(GROUP_GAP)
                .add(key(ui, "Shop", Action.SHOP))
                .add(key(ui, "Tactical view, where a click aims", Action.TACTICAL))
                .add(key(ui, "Begin or end a turn", Action.CONFIRM))
                .add(key(ui, "Pause", Action.BACK))
                .space(GROUP_GAP)
                .add(
                        KEY_ROW,
                        Text.body(ui, "Drag the right button to look around").muted());
    }

    /** Keys with long names push their label aside, instead of running into it. */
    private static Element key(Ui ui, String label, Action... actions) {
        Element keys = Widgets.keys(ui, actions);
        return Layout.row(0)
                .add(Math.max(KEYS_WIDTH, keys.width() + 10), keys)
                .fill(Text.body(ui, label).muted())
                .withHeight(KEY_ROW);
    }
}
