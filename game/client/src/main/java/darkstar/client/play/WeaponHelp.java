package darkstar.client.play;

import darkstar.client.input.Action;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.MunitionDisplay;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.WeaponIcon;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.Weapon;
import darkstar.core.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/** The help's pages on weapons, with the figures of the rules in force. */
final class WeaponHelp {
    private WeaponHelp() {}

    static Element topics(Ui ui, Rules rules) {
        String loading = "Load a weapon with its number, " + ui.input().label(Action.NEXT_WEAPON)
                + " or a click. The plain shell never runs out, and the rest are counted. " + sources(rules.weapon());
        String pressing = "Some wait for a press: " + ui.input().label(Action.FIRE)
                + " again sets them off in flight. Hold " + ui.input().label(Action.FOCUS) + " to slow time for that.";
        String bursts = rules.shell().burst() > 0
                ? "A shell that passes within " + Math.round(rules.shell().burst())
                        + " bursts, for part of its damage. "
                : "";
        String tricks = rules.shell().trickBonus() > 0
                ? "A skim, a bank shot, a wormhole, the long way round and a full orbit each add "
                        + Math.round(100 * rules.shell().trickBonus()) + "%, up to double."
                : "";
        String devices =
                "Mines and wells stay until they are shot, or the star pulses. A shield stands until a heavy blow, but lets bullets through.";
        String bomb = "Graze " + EnglishText.count(rules.barrage().bombGrazes(), "bullet") + " to charge it. "
                + ui.input().label(Action.BOMB) + " then wipes out the bullets in flight, and pays scrap for them.";
        return Layout.column(18)
                .add(HelpPanel.topic(ui, "Choose a weapon", loading))
                .add(HelpPanel.topic(ui, "Press again", pressing))
                .addIf(!(bursts + tricks).isEmpty(), HelpPanel.topic(ui, "Bursts and tricks", bursts + tricks))
                .add(HelpPanel.topic(ui, "Devices", devices))
                .addIf(rules.barrage().bombGrazes() > 0, HelpPanel.topic(ui, "The bomb", bomb));
    }

    /** Two columns of weapons, each with its icon and what it does. */
    static Element list(Ui ui, List<Weapon> weapons) {
        List<Element> entries = weapons.stream()
                .map(weapon -> Layout.row(12)
                        .add(MunitionDisplay.icon(ui, weapon, 32))
                        .fill(Layout.column(1)
                                .add(Text.strong(ui, MunitionDisplay.name(weapon))
                                        .colour(WeaponIcon.colour(weapon)))
                                .add(Text.small(ui, MunitionDisplay.about(weapon))
                                        .wrapped()))
                        .withHeight(52))
                .toList();
        return Layout.grid(2, 4, entries);
    }

    private static String sources(Rules.Weapons rules) {
        List<String> sources = new ArrayList<>();
        if (rules.draft() > 0) {
            sources.add("the draft");
        }
        if (rules.stock() > 0) {
            sources.add("the shop");
        }
        if (rules.crates()) {
            sources.add("the crate that each pulse throws out");
        }
        return (rules.random() ? "One is dealt for every shot. " : "")
                + (sources.isEmpty() ? "" : "They come from " + EnglishText.list(sources) + ".");
    }
}
