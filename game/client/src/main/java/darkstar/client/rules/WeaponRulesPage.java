package darkstar.client.rules;

import darkstar.client.ui.Form;
import darkstar.client.ui.MunitionDisplay;
import darkstar.client.ui.Pager;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.WeaponIcon;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.Weapon;
import darkstar.core.rules.RuleValues;
import darkstar.core.rules.WeaponListRule;
import java.util.List;
import java.util.stream.Stream;

/** The rules screen's page on which each weapon is banned, or given from the start. */
final class WeaponRulesPage {
    private static final int A_PAGE = 16;
    private static final float ROW = 53;

    private enum Use {
        USUAL("As usual", Palette.TEXT),
        GIVEN("Given", Palette.SAFE),
        BANNED("Banned", Palette.DANGER);

        final String title;
        final int colour;

        Use(String title, int colour) {
            this.title = title;
            this.colour = colour;
        }
    }

    private final EditedRules draft;
    private final Pager pager = new Pager(A_PAGE);

    WeaponRulesPage(EditedRules draft) {
        this.draft = draft;
    }

    Element layout(Ui ui, Form form) {
        List<Weapon> inView = pager.itemsInView(draft.weapons());
        List<Layout> columns = List.of(Layout.column(4), Layout.column(4));
        for (int i = 0; i < inView.size(); i++) {
            columns.get(2 * i / A_PAGE).add(ROW, row(ui, form, inView.get(i)));
        }
        return Layout.column(8)
                .add(Layout.grid(2, 28, columns))
                .fill(Layout.row(12)
                        .add(pager.stepper(ui, form, draft.weapons()))
                        .fill(Text.body(
                                        ui,
                                        "Both pilots start with a weapon that is given. One that is banned never turns up.")
                                .muted()));
    }

    private Element row(Ui ui, Form form, Weapon weapon) {
        RuleValues sheet = draft.values();
        Use use = sheet.weapons(WeaponListRule.BANNED).contains(weapon.id())
                ? Use.BANNED
                : sheet.weapons(WeaponListRule.GIVEN).contains(weapon.id()) ? Use.GIVEN : Use.USUAL;
        String name = MunitionDisplay.name(weapon);
        Element stepper = box -> {
            int step = form.stepper(ui, box, name + ": ", use.title, use.colour);
            if (step != 0) {
                set(weapon, Widgets.stepped(List.of(Use.values()), use, step));
            }
        };
        return Layout.row(10)
                .add(MunitionDisplay.icon(ui, weapon, 30))
                .fill(Layout.column(0)
                        .add(Text.strong(ui, name)
                                .colour(use == Use.BANNED ? Palette.FAINT : WeaponIcon.colour(weapon)))
                        .fill(Text.small(ui, MunitionDisplay.about(weapon)).wrapped()))
                .add(140, stepper.withHeight(36).aligned(Anchor.CENTRE));
    }

    /** A ban leaves the gift as it is, so that banning one of all the weapons still reads as all of them. */
    private void set(Weapon weapon, Use use) {
        draft.edit(sheet -> {
            include(sheet, WeaponListRule.BANNED, weapon, use == Use.BANNED);
            boolean othersAllGiven = draft.weapons().stream()
                    .allMatch(other -> other.equals(weapon)
                            || sheet.weapons(WeaponListRule.GIVEN).contains(other.id()));
            include(sheet, WeaponListRule.GIVEN, weapon, use == Use.GIVEN || (use == Use.BANNED && othersAllGiven));
        });
    }

    private static void include(RuleValues sheet, WeaponListRule list, Weapon weapon, boolean wanted) {
        Stream<String> others = sheet.weapons(list).stream().filter(id -> !id.equals(weapon.id()));
        sheet.setWeapons(
                list,
                Stream.concat(others, wanted ? Stream.of(weapon.id()) : Stream.empty())
                        .toList());
    }
}
