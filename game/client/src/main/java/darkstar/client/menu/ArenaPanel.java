package darkstar.client.menu;

import darkstar.client.hud.ArenaText;
import darkstar.client.hud.BodySymbol;
import darkstar.client.rules.EditedRules;
import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.BodyKind;
import darkstar.core.content.BodyPlan;
import darkstar.core.match.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Chooses the arena in the setup, and gives the name, idea and contents of the one that is shown behind it. */
final class ArenaPanel {
    static final float WIDTH = 596;

    private ArenaPanel() {}

    static Element layout(Ui ui, Form form, EditedRules draft, Setup shown) {
        Optional<ArenaPlan> arena = shown.mode().arena();
        String name = ArenaText.name(shown).orElse("Classic");
        String idea = arena.map(plan -> ArenaText.idea(plan, shown.rules()))
                .orElse("A lone star, with mirrored starts. Every seed poses much the same shot.");
        boolean random = draft.arenaKind().equals(ArenaPlan.RANDOM);
        return Layout.column(6)
                .padding(22, 18)
                .background(PanelFrames.solid(ui, Palette.LINE))
                .add(Widgets.nameAndValue(
                        Text.title(ui, name).colour(Palette.STAR), Text.small(ui, random ? "dealt by this seed" : "")))
                .add(Text.body(ui, idea).wrapped())
                .add(arena.map(plan -> contents(ui, plan)).orElse(Element.EMPTY))
                .space(0)
                .add(Widgets.stepper(ui, form, "Arena: " + draft.arenaChoice(), Palette.TEXT, draft::stepArena))
                .withWidth(WIDTH);
    }

    /** The signs that the map uses for the arena's kinds of body, with their titles. */
    private static Element contents(Ui ui, ArenaPlan arena) {
        List<Element> entries = new ArrayList<>();
        for (BodyKind kind :
                arena.bodies().stream().map(BodyPlan::kind).distinct().toList()) {
            float radius = kind == BodyKind.MOON ? 3.5f : 5.5f;
            entries.add(entry(
                    ui,
                    kind.title(),
                    box -> BodySymbol.draw(ui.canvas(), kind, box.centreX(), box.centreY(), radius, Palette.MUTED)));
        }
        if (arena.wind().most() > 0) {
            entries.add(entry(ui, "Wind", box -> BodySymbol.drawWind(ui.canvas(), box.centreX(), box.centreY(), 8)));
        }
        if (arena.volatileRocks() > 0) {
            entries.add(entry(
                    ui,
                    "Volatile rocks",
                    box -> BodySymbol.drawVolatileRock(ui.canvas(), box.centreX(), box.centreY(), 6)));
        }
        return Layout.grid(4, 2, entries);
    }

    private static Element entry(Ui ui, String title, Element sign) {
        return Layout.row(4).add(18, sign).fill(Text.small(ui, title));
    }
}
