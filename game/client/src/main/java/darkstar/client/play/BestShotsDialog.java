package darkstar.client.play;

import darkstar.client.input.Action;
import darkstar.client.pilots.BestShot;
import darkstar.client.pilots.PairRecord;
import darkstar.client.ui.Button;
import darkstar.client.ui.Dialog;
import darkstar.client.ui.DialogSlot;
import darkstar.client.ui.Form;
import darkstar.client.ui.NoticeDialog;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.BadInputException;
import darkstar.core.content.TextSanitiser;
import darkstar.core.save.LoadedSave;
import darkstar.core.save.RecordedTurn;
import darkstar.core.save.Recording;
import java.nio.file.InvalidPathException;
import java.util.List;
import org.apache.commons.io.FilenameUtils;
import org.tinylog.Logger;

/** Lists a pair's best shots. Each opens its replay just before the shot. */
final class BestShotsDialog implements Dialog {
    private final ScreenContext context;
    private final PairRecord pair;
    private final DialogSlot slot;
    private final Form form = new Form();

    BestShotsDialog(ScreenContext context, PairRecord pair, DialogSlot slot) {
        this.context = context;
        this.pair = pair;
        this.slot = slot;
        Logger.info("Record: {}", pair.standing());
    }

    @Override
    public boolean show(Ui ui) {
        Layout list = Layout.column(6);
        for (BestShot shot : pair.bestShots()) {
            String source = TextSanitiser.oneLine(FilenameUtils.getBaseName(shot.save())) + "  ·  turn " + shot.turn();
            list.add(Layout.column(1)
                    .padding(14, 8)
                    .background(box -> {
                        if (form.row(ui, box, shot.title())) {
                            watch(shot);
                        }
                    })
                    .add(Text.strong(ui, shot.title()))
                    .add(Text.small(ui, source)));
        }
        Button done = Button.done(ui, form);
        PanelFrames.dialog(
                ui,
                760,
                Layout.column(16)
                        .add(Widgets.titled(
                                ui, "Best shots", pair.first() + " and " + pair.second() + ". Choose one to watch it."))
                        .add(list)
                        .add(done.aligned(Anchor.RIGHT)));
        form.end(ui);
        return !done.wasPressed() && !ui.input().take(Action.BACK);
    }

    private void watch(BestShot shot) {
        try {
            LoadedSave save = LoadedSave.read(context.saves().folder().resolve(shot.save()));
            Recording recording = save.recording();
            RecordedTurn turn = recording.turns().stream()
                    .filter(each -> each.number() == shot.turn()
                            && recording.header().setup().seed() == shot.seed())
                    .findFirst()
                    .orElseThrow(() -> new BadInputException(
                            save.label() + ": no longer holds that shot; put the save back as it was"));
            context.screens()
                    .open(context.viewer(recording, turn, save.notices()).startingAt(shot.tick()));
        } catch (BadInputException e) {
            slot.open(new NoticeDialog("This shot cannot be shown", e));
        } catch (InvalidPathException e) {
            slot.open(new NoticeDialog(
                    "This shot cannot be shown", List.of("Its save has a name that this system does not allow.")));
        }
    }
}
