package darkstar.client.play;

import darkstar.client.input.Action;
import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Panel;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Words;
import darkstar.core.content.Barrage;
import darkstar.core.match.Command;
import darkstar.core.match.Match;
import darkstar.core.match.Refusal;
import darkstar.core.match.Shop;
import darkstar.core.rules.Rules;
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

    /** A pip is drawn for each level up to {@code topLevel}, or for each barrage in hand. */
    private record Offer(Command command, String name, String effect, int price, int level, int topLevel) {}

    private final Session session;
    private final Match match;
    private final int colour;
    private final Form form;

    ShopPanel(Session session, int colour) {
        this.session = session;
        this.colour = colour;
        match = session.match();
        form = new Form(colour);
    }

    @Override
    public boolean show(Ui ui) {
        Pilot pilot = match.pilot(match.active());
        List<Offer> offers = offers(pilot);
        Box room = ui.dialogue(760, 178 + ROW * offers.size());
        ui.text("Shop", room.row(0, 36), ui.type().title(), Align.LEFT, Palette.TEXT);
        ui.text(pilot.scrap() + " scrap", room.row(0, 36), ui.type().heading(), Align.RIGHT, Palette.SCRAP);
        for (int i = 0; i < offers.size(); i++) {
            show(ui, room.row(56 + i * ROW, ROW - 5), offers.get(i));
        }
        Box foot = room.row(room.height() - 44, 44);
        ui.text(
                "Shatter small rocks and fly close to the bits. Grazing bullets pays too.",
                foot,
                ui.type().small(),
                Align.LEFT,
                Palette.MUTED);
        boolean done = form.button(
                ui, foot.column(foot.width() - 170, 170), "Done  (" + ui.input().label(Action.BACK) + ")");
        form.end(ui);
        return !done && !ui.input().take(Action.BACK) && !ui.input().take(Action.SHOP);
    }

    private void show(Ui ui, Box row, Offer offer) {
        Optional<Refusal> refusal = match.check(offer.command());
        if (form.row(ui, row)) {
            session.submit(offer.command());
        }
        ui.text(
                offer.name(),
                row.column(14, 110),
                ui.type().strong(),
                Align.LEFT,
                refusal.isEmpty() ? Palette.TEXT : Palette.MUTED);
        float pitch = Math.min(14, 56f / Math.max(1, offer.topLevel()));
        for (int level = 0; level < offer.topLevel(); level++) {
            ui.canvas()
                    .fill(
                            new Box(row.x() + 118 + level * pitch, row.centreY() - 5, pitch * 0.8f, 10),
                            2,
                            level < offer.level() ? colour : Palette.LINE);
        }
        ui.text(offer.effect(), row.column(184, 370), ui.type().small(), Align.LEFT, Palette.MUTED);
        Box cost = row.column(row.width() - 174, 160);
        if (refusal.isEmpty()) {
            ui.text("Buy for " + offer.price(), cost, ui.type().strong(), Align.RIGHT, Palette.SCRAP);
        } else {
            String why = refusal.get() == Refusal.NO_SCRAP
                    ? "Needs " + offer.price() + " scrap"
                    : refusal.get().reason();
            ui.text(why, cost, ui.type().small(), Align.RIGHT, Palette.MUTED);
        }
    }

    private List<Offer> offers(Pilot pilot) {
        Rules rules = match.setup().rules();
        List<Offer> offers = new ArrayList<>();
        for (Upgrade upgrade : Upgrade.values()) {
            int top = upgrade == Upgrade.REPAIR ? 0 : Shop.topLevel(rules, upgrade);
            offers.add(new Offer(
                    new Command.Buy(upgrade),
                    Words.title(upgrade),
                    effect(upgrade, rules.upgrade()),
                    Shop.price(rules, pilot, upgrade),
                    pilot.level(upgrade),
                    top));
        }
        for (Barrage barrage : match.setup().barrages()) {
            String effect = "A barrage. " + barrage.about();
            int inHand = Collections.frequency(pilot.barrages(), barrage.id());
            offers.add(new Offer(
                    new Command.BuyBarrage(barrage.id()),
                    barrage.name(),
                    effect,
                    rules.price().barrage(),
                    inHand,
                    inHand));
        }
        return offers;
    }

    private static String effect(Upgrade upgrade, Rules.Upgrades each) {
        return switch (upgrade) {
            case REPAIR -> "Restores " + each.repairHull() + " hull.";
            case ENGINE -> "Flies " + Math.round(100 * each.engineGain()) + "% faster and further.";
            case TANK -> "Holds " + each.tankFuel() + " more fuel, and comes filled.";
            case ARMOUR -> "Takes " + each.armourBlock() + " off every blow but a pulse.";
            case CALIBRE -> "Bigger shells, which deal " + each.calibreDamage() + " more damage.";
            case MAGAZINE -> "Adds " + Words.count(each.magazineShots(), "shot") + " to every turn, starting now.";
            case COMPUTER -> "Previews more of your shell’s arc.";
            case TRACTOR -> "Draws scrap in from " + Math.round(each.tractorRange()) + " units further.";
        };
    }
}
