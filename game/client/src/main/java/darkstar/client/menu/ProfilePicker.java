package darkstar.client.menu;

import darkstar.client.input.Action;
import darkstar.client.pilots.Profile;
import darkstar.client.pilots.Profiles;
import darkstar.client.scene.display.LiveryColours;
import darkstar.client.storage.JsonFile;
import darkstar.client.ui.Button;
import darkstar.client.ui.ConfirmDialog;
import darkstar.client.ui.Dialog;
import darkstar.client.ui.DialogSlot;
import darkstar.client.ui.Form;
import darkstar.client.ui.Pager;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import java.util.List;
import java.util.function.Consumer;

/** Lists the pilots who have played here, to seat one or to forget one. */
final class ProfilePicker implements Dialog {
    private static final int A_PAGE = 7;
    private static final float ROW = 42;
    private static final float GAP = 6;

    private final JsonFile<Profiles> profiles;
    private final String rival;
    private final Consumer<String> onPick;
    private final DialogSlot dialog = new DialogSlot();
    private final Form form = new Form();
    private final Pager pager = new Pager(A_PAGE);
    private boolean picked;

    /** {@code rival} names the pilot in the other seat, who is left off the list. */
    ProfilePicker(JsonFile<Profiles> profiles, String rival, Consumer<String> onPick) {
        this.profiles = profiles;
        this.rival = rival;
        this.onPick = onPick;
    }

    @Override
    public boolean show(Ui ui) {
        if (dialog.show(ui)) {
            return true;
        }
        List<Profile> free = profiles.get().without(rival.strip()).pilots();
        Layout list = Layout.column(GAP);
        pager.itemsInView(free).forEach(profile -> list.add(ROW, row(ui, profile)));
        Button cancel = Button.showingKey(ui, form, "Cancel", Action.BACK);
        PanelFrames.dialog(
                ui,
                620,
                Layout.column(16)
                        .add(Widgets.titled(
                                ui,
                                "Pilots",
                                "Each keeps a colour, a ship and controls. To add one, type a new name and play."))
                        .add(A_PAGE * (ROW + GAP), list)
                        .add(Layout.row(0)
                                .add(pager.stepper(ui, form, free))
                                .spring()
                                .add(cancel)));
        form.end(ui);
        return !picked && !cancel.wasPressed() && !ui.input().take(Action.BACK);
    }

    private Element row(Ui ui, Profile profile) {
        Element name = Layout.row(0)
                .padding(14, 0)
                .background(box -> {
                    if (form.row(ui, box, profile.name())) {
                        picked = true;
                        onPick.accept(profile.name());
                    }
                })
                .fill(Text.strong(ui, profile.name()).colour(LiveryColours.colour(profile.colour())));
        Button forget = new Button(ui, form, "Forget")
                .onPress(() -> dialog.open(new ConfirmDialog(
                                "Forget " + profile.name() + "?",
                                "Their colour, ship and controls go. Their saves and records stay.",
                                "Forget",
                                Action.CONFIRM,
                                () -> profiles.change(all -> all.without(profile.name())))
                        .cancelFirst()));
        return Layout.row(GAP).fill(name).add(100, forget);
    }
}
