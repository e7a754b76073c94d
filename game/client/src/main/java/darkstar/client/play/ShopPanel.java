package darkstar.client.play;

import darkstar.client.input.Action;
import darkstar.client.scene.BarragePreview;
import darkstar.client.scene.PatternScene;
import darkstar.client.ui.Button;
import darkstar.client.ui.Dialog;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.Icon;
import darkstar.client.ui.MunitionDisplay;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.WeaponIcon;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.Barrage;
import darkstar.core.content.Munition;
import darkstar.core.content.Weapon;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Refusal;
import darkstar.core.rules.Rules;
import darkstar.core.salvage.Shop;
import darkstar.core.save.Session;
import darkstar.core.state.Pilot;
import darkstar.core.state.Upgrade;
import darkstar.render3d.canvas.Box;
import darkstar.render3d.scene.Colours;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The shop, in which the active pilot spends scrap on upgrades, weapons and barrages. */
final class ShopPanel implements Dialog {
    private static final float ROW = 41;
    private static final float ROW_GAP = 5;
    private static final int ROWS = 8;
    private static final int BARRAGES_A_PAGE = 2 * ROWS;

    /** A longer stock leaves its rows no room for what each item does. */
    private static final int MOST_DESCRIBED = 5;

    private final Session session;
    private final Match match;
    private final int colour;
    private final Form form;
    private final BarragePreview preview;
    private final List<Munition> stock;
    private int tab;
    private int previewed;

    ShopPanel(Session session, PatternScene patternScene, int colour) {
        this.session = session;
        this.colour = colour;
        match = session.match();
        form = new Form(colour);
        stock = Shop.stock(match.setup(), match.keyframe().star());
        preview = new BarragePreview(patternScene, match.setup().rules());
    }

    @Override
    public boolean show(Ui ui) {
        Pilot pilot = match.pilot(match.active());
        boolean changing = match.setup().rules().weapon().stock() > 0 && !stock.isEmpty();
        List<String> tabs = new ArrayList<>(changing ? List.of("Weapons", "Upgrades") : List.of("Upgrades"));
        for (int first = 0; !changing && first < stock.size(); first += BARRAGES_A_PAGE) {
            tabs.add(first == 0 ? "Barrages" : "More");
        }
        Button done = Button.done(ui, form);
        Text advice = Text.small(
                ui, changing && tab == 0 ? "Both pilots buy from this stock, and each pulse changes it." : income());
        Element goods = box -> (tab == (changing ? 1 : 0)
                        ? upgrades(ui, pilot)
                        : changing ? weapons(ui, pilot) : barrages(ui, pilot, (tab - 1) * BARRAGES_A_PAGE))
                .draw(box);
        PanelFrames.dialog(
                ui,
                900,
                Layout.column(14)
                        .add(Widgets.nameAndValue(
                                Text.title(ui, "Shop"),
                                Text.heading(ui, pilot.scrap() + " scrap").colour(Palette.SCRAP)))
                        .add(Widgets.tabs(ui, form, tabs, tab, chosen -> tab = chosen))
                        .add(ROWS * (ROW + ROW_GAP), goods)
                        .add(Layout.row(12).fill(advice).add(done)));
        form.end(ui);
        return !done.wasPressed()
                && !ui.input().take(Action.BACK)
                && !ui.input().take(Action.SHOP);
    }

    private String income() {
        return match.setup().rules().shell().hitScrap() > 0
                ? "Hits pay scrap. So do shattered rocks, and grazing bullets."
                : "Shatter small rocks and fly close to the bits. Grazing bullets pays too.";
    }

    /** The changing stock, beside a closer look at the item that has the focus. */
    private Element weapons(Ui ui, Pilot pilot) {
        Layout list = Layout.column(ROW_GAP);
        for (Munition munition : stock) {
            Command buy = munition instanceof Weapon
                    ? new Command.BuyWeapon(munition.id())
                    : new Command.BuyBarrage(munition.id());
            int held = pilot.rounds(munition);
            Layout words = Layout.column(2)
                    .add(Layout.row(8)
                            .add(name(ui, MunitionDisplay.counted(munition, Shop.rounds(munition)), buy))
                            .fill(Text.small(ui, held > 0 ? "you have " + held : ""))
                            .add(cost(ui, buy, Shop.price(match.setup().rules(), munition))))
                    .addIf(
                            stock.size() <= MOST_DESCRIBED,
                            Text.small(ui, MunitionDisplay.about(munition)).wrapped());
            Layout row = offerRow(ui, MunitionDisplay.name(munition), buy)
                    .add(46, MunitionDisplay.icon(ui, munition, 32).aligned(Anchor.LEFT))
                    .fill(box -> words.withWidth(box.width()).drawIn(box, Anchor.LEFT));
            list.fill(box -> {
                row.draw(box);
                previewed = form.isLastFocused() ? stock.indexOf(munition) : previewed;
            });
        }
        return Layout.row(22).add(500, list).fill(box -> showCloser(ui, box, stock.get(previewed)));
    }

    private void showCloser(Ui ui, Box box, Munition munition) {
        if (!(munition instanceof Weapon weapon)) {
            preview.show(ui, box, (Barrage) munition);
            return;
        }
        List<String> figures = WeaponStatsText.of(
                weapon,
                match.loadout(match.active()).shellDamage(),
                match.setup().rules());
        String words = (stock.size() > MOST_DESCRIBED || figures.isEmpty() ? MunitionDisplay.about(weapon) + " " : "")
                + String.join(" ", figures);
        Layout picture = Layout.row(0)
                .background(cell -> ui.canvas().fill(cell, 8, Colours.fade(WeaponIcon.colour(munition), 0.08f)))
                .fill(MunitionDisplay.icon(ui, munition, 130));
        Layout.column(6)
                .add(box.height() / 2, picture)
                .space(2)
                .add(Text.heading(ui, MunitionDisplay.name(munition)))
                .fill(Text.body(ui, words).muted().wrapped())
                .draw(box);
    }

    private Element upgrades(Ui ui, Pilot pilot) {
        Rules rules = match.setup().rules();
        Layout list = Layout.column(ROW_GAP);
        for (Upgrade upgrade : Upgrade.values()) {
            Command buy = new Command.Buy(upgrade);
            int levels = upgrade == Upgrade.REPAIR ? 0 : Shop.topLevel(rules, upgrade);
            list.add(
                    ROW,
                    offerRow(ui, EnglishText.title(upgrade), buy)
                            .add(26, Widgets.icon(ui, Icon.of(upgrade), 9, colour))
                            .add(94, name(ui, EnglishText.title(upgrade), buy))
                            .add(60, levelPips(ui, pilot.level(upgrade), levels))
                            .fill(Text.small(ui, effect(upgrade, rules.upgrade())))
                            .add(cost(ui, buy, Shop.price(rules, pilot, upgrade))));
        }
        return list;
    }

    private Element levelPips(Ui ui, int owned, int levels) {
        Layout pips = Layout.row(3);
        for (int level = 0; level < levels; level++) {
            int tint = level < owned ? colour : Palette.LINE;
            pips.add(11, box -> ui.canvas().fill(box, 2, tint));
        }
        return pips.withHeight(10).aligned(Anchor.LEFT);
    }

    /** Two columns of barrages, beside a preview of the barrage that has the focus. */
    private Element barrages(Ui ui, Pilot pilot, int first) {
        List<Barrage> all = match.setup().barrages();
        int end = Math.min(all.size(), first + BARRAGES_A_PAGE);
        previewed = previewed >= first && previewed < end ? previewed : first;
        List<Layout> columns = List.of(Layout.column(ROW_GAP), Layout.column(ROW_GAP));
        for (int i = first; i < end; i++) {
            int index = i;
            Barrage barrage = all.get(i);
            Command buy = new Command.BuyBarrage(barrage.id());
            int inHand = Collections.frequency(pilot.barrages(), barrage.id());
            Layout row = offerRow(ui, barrage.name(), buy)
                    .fill(name(ui, barrage.name() + (inHand > 0 ? " ×" + inHand : ""), buy))
                    .add(cost(ui, buy, Shop.price(match.setup().rules(), barrage)));
            columns.get((i - first) / ROWS).add(ROW, box -> {
                row.draw(box);
                previewed = form.isLastFocused() ? index : previewed;
            });
        }
        return Layout.row(22)
                .add(450, Layout.grid(2, 6, columns))
                .fill(box -> preview.show(ui, box, all.get(previewed)));
    }

    /** An empty row that submits a purchase when it is pressed. */
    private Layout offerRow(Ui ui, String name, Command purchase) {
        return Layout.row(6).padding(14, 0).background(box -> {
            if (form.row(ui, box, name)) {
                session.submit(purchase);
            }
        });
    }

    private Element name(Ui ui, String name, Command purchase) {
        return Text.strong(ui, name).colour(match.check(purchase).isEmpty() ? Palette.TEXT : Palette.MUTED);
    }

    private Element cost(Ui ui, Command purchase, int price) {
        return match.check(purchase)
                .map(refusal -> Text.small(ui, refusal == Refusal.NO_SCRAP ? "Needs " + price : refusal.reason()))
                .orElseGet(() -> Text.small(ui, "Buy for " + price).colour(Palette.SCRAP));
    }

    private static String effect(Upgrade upgrade, Rules.Upgrades each) {
        return switch (upgrade) {
            case REPAIR -> "Restores " + each.repairHull() + " hull.";
            case ENGINE -> "Flies " + Math.round(100 * each.engineGain()) + "% faster and further.";
            case TANK -> "Holds " + each.tankFuel() + " more fuel, and comes filled.";
            case ARMOUR -> "Takes " + each.armourBlock() + " off every blow but a pulse.";
            case CALIBRE -> "Bigger shells, which deal " + each.calibreDamage() + " more damage.";
            case MAGAZINE ->
                "Adds " + EnglishText.count(each.magazineShots(), "shot") + " to every turn, starting now.";
            case COMPUTER -> "Previews more of your shell’s arc.";
            case TRACTOR ->
                "Draws scrap in from " + Math.round(each.tractorRange()) + " units further, and gets "
                        + Math.round(100 * each.tractorYield()) + "% more from it.";
        };
    }
}
