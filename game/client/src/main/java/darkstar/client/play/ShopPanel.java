package darkstar.client.play;

import darkstar.client.input.Action;
import darkstar.client.scene.BarragePreview;
import darkstar.client.scene.PatternScene;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.Icon;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Panel;
import darkstar.client.ui.Ui;
import darkstar.core.content.Barrage;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Refusal;
import darkstar.core.rules.Rules;
import darkstar.core.salvage.Shop;
import darkstar.core.save.Session;
import darkstar.core.state.Pilot;
import darkstar.core.state.Upgrade;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Spends the active pilot's scrap. */
final class ShopPanel implements Panel {
    private static final float ROW = 46;
    private static final int BARRAGES_A_PAGE = 16;

    private final Session session;
    private final Match match;
    private final int colour;
    private final Form form;
    private final BarragePreview reel;
    private int tab;
    private int previewed;

    ShopPanel(Session session, PatternScene patternScene, int colour) {
        this.session = session;
        this.colour = colour;
        match = session.match();
        form = new Form(colour);
        reel = new BarragePreview(patternScene, match.setup().rules());
    }

    @Override
    public boolean show(Ui ui) {
        Pilot pilot = match.pilot(match.active());
        Box room = ui.dialogue(900, 600);
        ui.text("Shop", room.row(0, 36), ui.type().title(), Align.LEFT, Palette.TEXT);
        ui.text(pilot.scrap() + " scrap", room.row(0, 36), ui.type().heading(), Align.RIGHT, Palette.SCRAP);
        List<String> tabs = new ArrayList<>(List.of("Upgrades"));
        for (int first = 0; first < match.setup().barrages().size(); first += BARRAGES_A_PAGE) {
            tabs.add(first == 0 ? "Barrages" : "More");
        }
        tab = form.tabs(ui, room.row(50, 38), tabs, tab);
        Box shelves = room.row(104, 8 * ROW);
        if (tab == 0) {
            showUpgrades(ui, shelves, pilot);
        } else {
            showBarrages(ui, shelves, pilot, (tab - 1) * BARRAGES_A_PAGE);
        }
        Box foot = room.row(room.height() - 44, 44);
        ui.text(
                "Shatter small rocks and fly close to the bits. Grazing bullets pays too.",
                foot,
                ui.type().small(),
                Align.LEFT,
                Palette.MUTED);
        boolean done = form.done(ui, foot);
        form.end(ui);
        return !done && !ui.input().take(Action.BACK) && !ui.input().take(Action.SHOP);
    }

    private void showUpgrades(Ui ui, Box shelves, Pilot pilot) {
        Rules rules = match.setup().rules();
        float step = Math.min(ROW, shelves.height() / Upgrade.values().length);
        Box row = shelves.row(0, step - 5);
        for (Upgrade upgrade : Upgrade.values()) {
            offer(ui, row, 32, EnglishText.title(upgrade), new Command.Buy(upgrade), Shop.price(rules, pilot, upgrade));
            Icon.of(upgrade).draw(ui.canvas(), row.x() + 24, row.centreY(), 9, colour);
            int levels = upgrade == Upgrade.REPAIR ? 0 : Shop.topLevel(rules, upgrade);
            float pitch = Math.min(14, 56f / Math.max(1, levels));
            for (int level = 0; level < levels; level++) {
                ui.canvas()
                        .fill(
                                new Box(row.x() + 146 + level * pitch, row.centreY() - 5, pitch * 0.8f, 10),
                                2,
                                level < pilot.level(upgrade) ? colour : Palette.LINE);
            }
            ui.text(
                    effect(upgrade, rules.upgrade()),
                    row.column(212, 460),
                    ui.type().small(),
                    Align.LEFT,
                    Palette.MUTED);
            row = row.row(step, row.height());
        }
    }

    /** In two columns, beside a preview of the one that has the focus. */
    private void showBarrages(Ui ui, Box shelves, Pilot pilot, int first) {
        List<Barrage> all = match.setup().barrages();
        int end = Math.min(all.size(), first + BARRAGES_A_PAGE);
        previewed = previewed >= first && previewed < end ? previewed : first;
        for (int i = first; i < end; i++) {
            Barrage barrage = all.get(i);
            int column = (i - first) / 8;
            int inHand = Collections.frequency(pilot.barrages(), barrage.id());
            offer(
                    ui,
                    shelves.column(column * 228, 222).row((i - first) % 8 * ROW, ROW - 5),
                    0,
                    barrage.name() + (inHand > 0 ? " ×" + inHand : ""),
                    new Command.BuyBarrage(barrage.id()),
                    Shop.price(match.setup().rules(), barrage));
            previewed = form.isLastFocused() ? i : previewed;
        }
        reel.show(ui, shelves.column(472, shelves.width() - 472), all.get(previewed));
    }

    private void offer(Ui ui, Box row, float indent, String name, Command command, int price) {
        Optional<Refusal> refusal = match.check(command);
        if (form.row(ui, row)) {
            session.submit(command);
        }
        Box room = row.column(14 + indent, row.width() - 28 - indent);
        String cost = refusal.map(why -> why == Refusal.NO_SCRAP ? "Needs " + price : why.reason())
                .orElse("Buy for " + price);
        ui.text(cost, room, ui.type().small(), Align.RIGHT, refusal.isEmpty() ? Palette.SCRAP : Palette.MUTED);
        ui.text(
                name,
                room.column(0, room.width() - ui.canvas().width(cost, ui.type().small()) - 6),
                ui.type().strong(),
                Align.LEFT,
                refusal.isEmpty() ? Palette.TEXT : Palette.MUTED);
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
