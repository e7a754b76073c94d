package darkstar.client.menu;

import darkstar.client.input.Action;
import darkstar.client.packs.InstalledPacks;
import darkstar.client.play.ScreenContext;
import darkstar.client.settings.Setting;
import darkstar.client.ui.Button;
import darkstar.client.ui.Dialog;
import darkstar.client.ui.DialogSlot;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.NoticeDialog;
import darkstar.client.ui.Pager;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Manifest;
import darkstar.core.content.TextSanitiser;
import java.util.List;
import java.util.stream.Stream;

/** Lists the installed packs, and switches them on and off. The game loads afresh if it closes with a change. */
final class PacksPanel implements Dialog {
    private static final int A_PAGE = 5;
    private static final float ROW = 76;
    private static final float GAP = 8;

    private final ScreenContext context;
    private final List<String> offAtFirst;
    private final DialogSlot dialog = new DialogSlot();
    private final Form form = new Form();
    private final Pager pager = new Pager(A_PAGE);

    PacksPanel(ScreenContext context) {
        this.context = context;
        offAtFirst = context.settings().get().packsOff();
    }

    @Override
    public boolean show(Ui ui) {
        if (dialog.show(ui)) {
            return true;
        }
        List<InstalledPacks.Entry> entries = context.packs().entries();
        Layout list = Layout.column(GAP);
        pager.itemsInView(entries).forEach(entry -> list.add(ROW, row(ui, entry)));
        Element advice = Text.body(
                        ui,
                        "A pack adds ships, barrages, rules, stages, sounds or shaders.\n\nPut its folder or zip in the folder above, and choose Reload. "
                                + "To make your own, start with the command: darkstar pack new FOLDER")
                .muted()
                .centred()
                .wrapped()
                .withWidth(720)
                .aligned(Anchor.CENTRE);
        Button done = Button.done(ui, form);
        Button reload = new Button(ui, form, "Reload");
        PanelFrames.dialog(
                ui,
                900,
                Layout.column(16)
                        .add(Widgets.titled(
                                ui,
                                "Packs",
                                "From "
                                        + TextSanitiser.oneLine(context.packs()
                                                .folder()
                                                .folder()
                                                .toString())))
                        .add(A_PAGE * (ROW + GAP), entries.isEmpty() ? advice : list)
                        .add(Layout.row(0)
                                .add(pager.stepper(ui, form, entries))
                                .spring()
                                .add(Button.row(done, reload))));
        form.end(ui);
        boolean leaving = done.wasPressed() || reload.wasPressed() || ui.input().take(Action.BACK);
        if (reload.wasPressed()
                || (leaving && !offAtFirst.equals(context.settings().get().packsOff()))) {
            context.screens().startOver();
        }
        return !leaving;
    }

    private Element row(Ui ui, InstalledPacks.Entry entry) {
        boolean broken = !entry.faults().isEmpty();
        boolean on = !context.settings().get().packsOff().contains(entry.file());
        Manifest manifest = entry.manifest();
        Text state = Text.strong(ui, !on ? "Off" : broken ? "Skipped" : "On")
                .colour(!on ? Palette.MUTED : broken ? Palette.DANGER : Palette.SAFE);
        Layout words = Layout.column(2)
                .padding(16, 9)
                .background(Widgets.pressable(ui, form, () -> switchPack(entry.file(), !on)))
                .add(Widgets.nameAndValue(
                        Text.strong(ui, manifest == null ? TextSanitiser.oneLine(entry.file()) : manifest.name()),
                        state))
                .add(Text.small(ui, manifest == null ? "It has faults, so none of it is used." : manifest.about()))
                .add(Text.small(ui, manifest == null ? "" : EnglishText.contents(manifest))
                        .colour(Palette.STAR));
        Button why = new Button(ui, form, "Why?")
                .onPress(() -> dialog.open(
                        new NoticeDialog("This pack has faults", BadInputException.faultsIn(entry.faults()))));
        return Layout.row(GAP).fill(words).addIf(broken, why.withWidth(122));
    }

    private void switchPack(String file, boolean on) {
        Stream<String> others = context.settings().get().packsOff().stream().filter(other -> !other.equals(file));
        List<String> off =
                (on ? others : Stream.concat(others, Stream.of(file))).sorted().toList();
        context.settings().change(old -> old.with(Setting.PACKS_OFF, off));
    }
}
