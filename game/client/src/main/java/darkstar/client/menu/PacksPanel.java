package darkstar.client.menu;

import darkstar.client.input.Action;
import darkstar.client.packs.InstalledPacks;
import darkstar.client.play.ScreenContext;
import darkstar.client.settings.Setting;
import darkstar.client.ui.EnglishText;
import darkstar.client.ui.Form;
import darkstar.client.ui.NoticeDialog;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Panel;
import darkstar.client.ui.PanelSlot;
import darkstar.client.ui.Ui;
import darkstar.core.content.Manifest;
import darkstar.core.content.PlainText;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.util.List;
import java.util.stream.Stream;

/** Lists the installed packs, and switches them on and off. The game loads afresh if it closes with a change. */
final class PacksPanel implements Panel {
    private static final int A_PAGE = 5;
    private static final float ROW = 84;

    private final ScreenContext context;
    private final List<String> offAtFirst;
    private final PanelSlot dialogue = new PanelSlot();
    private final Form form = new Form();
    private int page;

    PacksPanel(ScreenContext context) {
        this.context = context;
        offAtFirst = context.settings().get().packsOff();
    }

    @Override
    public boolean show(Ui ui) {
        if (dialogue.show(ui)) {
            return true;
        }
        List<InstalledPacks.Entry> entries = context.packs().entries();
        Box room = ui.dialogue(900, 620);
        ui.text("Packs", room.row(0, 36), ui.type().title(), Align.LEFT, Palette.TEXT);
        ui.text(
                "From " + PlainText.oneLine(context.packs().folder().folder().toString()),
                room.row(40, 20),
                ui.type().small(),
                Align.LEFT,
                Palette.MUTED);
        if (entries.isEmpty()) {
            ui.canvas()
                    .paragraph(
                            "A pack adds ships, barrages, rules, stages, sounds or shaders.\n\nPut its folder or zip in the folder above, and choose Reload. "
                                    + "To make your own, start with the command: darkstar pack new FOLDER",
                            room.row(190, 120).inset(60),
                            ui.type().body(),
                            Align.CENTRE,
                            Palette.MUTED);
        }
        for (int i = page * A_PAGE; i < Math.min(entries.size(), (page + 1) * A_PAGE); i++) {
            show(ui, room.row(76 + i % A_PAGE * ROW, ROW - 8), entries.get(i));
        }
        Box foot = room.row(room.height() - 44, 44);
        int pages = (entries.size() + A_PAGE - 1) / A_PAGE;
        if (pages > 1) {
            page = form.pager(ui, foot, page, pages);
        }
        String done = "Done  (" + ui.input().label(Action.BACK) + ")";
        String choice = form.buttons(ui, foot.column(foot.width() - 352, 352), List.of(done, "Reload"));
        form.end(ui);
        boolean leaving = !choice.isEmpty() || ui.input().take(Action.BACK);
        if (choice.equals("Reload")
                || (leaving && !offAtFirst.equals(context.settings().get().packsOff()))) {
            context.screens().startOver();
        }
        return !leaving;
    }

    private void show(Ui ui, Box row, InstalledPacks.Entry entry) {
        boolean broken = !entry.faults().isEmpty();
        boolean on = !context.settings().get().packsOff().contains(entry.file());
        if (form.row(ui, broken ? row.column(0, row.width() - 130) : row)) {
            Stream<String> others =
                    context.settings().get().packsOff().stream().filter(file -> !file.equals(entry.file()));
            List<String> off = Stream.concat(others, Stream.of(entry.file()).filter(file -> on))
                    .sorted()
                    .toList();
            context.settings().change(old -> old.with(Setting.PACKS_OFF, off));
        }
        if (broken && form.button(ui, row.column(row.width() - 122, 122), "Why?")) {
            dialogue.open(new NoticeDialog(
                    "This pack has faults", entry.faults().lines().toList()));
        }
        Box words = row.column(16, row.width() - (broken ? 162 : 32));
        Manifest manifest = entry.manifest();
        ui.text(
                manifest == null ? PlainText.oneLine(entry.file()) : manifest.name(),
                words.row(8, 22).column(0, 560),
                ui.type().strong(),
                Align.LEFT,
                Palette.TEXT);
        ui.text(
                !on ? "Off" : broken ? "Skipped" : "On",
                words.row(8, 22),
                ui.type().strong(),
                Align.RIGHT,
                !on ? Palette.MUTED : broken ? Palette.DANGER : Palette.SAFE);
        ui.text(
                manifest == null ? "It has faults, so none of it is used." : manifest.about(),
                words.row(30, 20),
                ui.type().small(),
                Align.LEFT,
                Palette.MUTED);
        ui.text(
                manifest == null ? "" : EnglishText.contents(manifest),
                words.row(50, 20),
                ui.type().small(),
                Align.LEFT,
                Palette.STAR);
    }
}
