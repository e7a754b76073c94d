package darkstar.client.lab;

import darkstar.client.hud.Hud;
import darkstar.client.input.Action;
import darkstar.client.input.Input;
import darkstar.client.play.ScreenContext;
import darkstar.client.replay.ReplayCameraMode;
import darkstar.client.replay.ReplayPlayer;
import darkstar.client.ui.Palette;
import darkstar.client.ui.PanelFrames;
import darkstar.client.ui.Screen;
import darkstar.client.ui.Text;
import darkstar.client.ui.Ui;
import darkstar.client.ui.UiSoundEvent;
import darkstar.client.ui.WeaponIcon;
import darkstar.client.ui.Widgets;
import darkstar.client.ui.layout.Anchor;
import darkstar.client.ui.layout.Element;
import darkstar.client.ui.layout.Layout;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.MatchContent;
import darkstar.core.content.TextSanitiser;
import darkstar.core.content.Weapon;
import darkstar.core.match.Setup;
import darkstar.core.save.Recording;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tinylog.Logger;

/** The Weapon Lab, which shows any weapon being fired in any arena, and lets the player take the controls. */
public final class WeaponLabScreen implements Screen {
    /** A search starts only once the choice has held for this long, so that stepping through the list is quick. */
    private static final float SECONDS_TO_SETTLE = 0.3f;

    private static final float SECONDS_BETWEEN_SHOWINGS = 1.2f;
    private static final int MOST_ICONS = 16;
    private static final float ICON = 44;

    private final ScreenContext context;
    private final List<Weapon> weapons;
    private final List<ArenaPlan> arenas;
    private int weapon;
    private int arena;
    private long seed = 1;
    private boolean wholeArc;

    private WeaponLabMatch shown;
    private ReplayPlayer player;

    /** The next demonstration, while it is being found. The last one plays on meanwhile. */
    private @Nullable CompletableFuture<Recording> search;

    private float unsettled;
    private float secondsOver;

    /** It opens on the first weapon and arena, or on those with these ids. */
    public WeaponLabScreen(
            ScreenContext context, MatchContent content, @Nullable String weaponId, @Nullable String arenaId) {
        this.context = context;
        weapons = content.weapons();
        arenas = content.arenas();
        weapon = Math.max(
                0, weapons.stream().map(Weapon::id).toList().indexOf(Objects.requireNonNullElse(weaponId, "")));
        arena = Math.max(
                0, arenas.stream().map(ArenaPlan::id).toList().indexOf(Objects.requireNonNullElse(arenaId, "")));
        shown = new WeaponLabMatch(weapons.get(weapon), arenas.get(arena), seed, wholeArc);
        player = new ReplayPlayer(context.scene(), shown.demonstration(context.content()));
    }

    @Override
    public void enter() {
        Logger.info("Weapon Lab: {} in {}", shown.weapon().id(), shown.arena().id());
        replay();
    }

    @Override
    public void frame(Ui ui) {
        unsettled += ui.seconds();
        secondsOver = player.isTurnOver() ? secondsOver + ui.seconds() : 0;
        if (search == null && unsettled > SECONDS_TO_SETTLE && !chosen().equals(shown)) {
            shown = chosen();
            Setup setup = shown.setup(context.content());
            Weapon wanted = shown.weapon();
            search = CompletableFuture.supplyAsync(() -> DemonstrationShotFinder.record(setup, wanted));
        } else if (search != null && search.isDone()) {
            player = new ReplayPlayer(context.scene(), search.join());
            search = null;
            enter();
        } else if (secondsOver > SECONDS_BETWEEN_SHOWINGS) {
            replay();
        }
        player.play(ui.seconds(), 1);
        player.draw(ui, ReplayCameraMode.SHELL);
        player.drawScoreboard(ui);
        WeaponLabMatch before = chosen();
        panel(ui).drawIn(Hud.area(ui), Anchor.BOTTOM);
        handleKeys(ui.input());
        if (!chosen().equals(before)) {
            unsettled = 0;
            ui.signal(UiSoundEvent.FOCUS);
        }
    }

    private WeaponLabMatch chosen() {
        return new WeaponLabMatch(weapons.get(weapon), arenas.get(arena), seed, wholeArc);
    }

    private void replay() {
        secondsOver = 0;
        player.cutTo(0, 0);
    }

    private Element panel(Ui ui) {
        Weapon own = weapons.get(weapon);
        Layout icons = Layout.row(4).add(arrow(ui, Action.SCRUB_BACK));
        int first = Math.max(0, Math.min(weapons.size() - MOST_ICONS, weapon - MOST_ICONS / 2));
        IntStream.range(first, Math.min(weapons.size(), first + MOST_ICONS))
                .forEach(index -> icons.add(icon(ui, index)));
        icons.add(arrow(ui, Action.SCRUB_ON));
        Layout commands = Layout.row(10)
                .add(arrow(ui, Action.LAST_PATTERN))
                .fill(LabPanels.button(
                        ui, "Arena: " + TextSanitiser.oneLine(arenas.get(arena).name()), Action.NEXT_PATTERN))
                .add(LabPanels.button(ui, "New layout", Action.REPLAY))
                .add(LabPanels.button(ui, wholeArc ? "Preview: whole" : "Preview: usual", Action.LIFT))
                .add(LabPanels.button(ui, "Take the controls", Action.FIRE))
                .add(LabPanels.button(ui, "Back", Action.BACK));
        return Layout.column(8)
                .padding(14, 10)
                .background(PanelFrames.glass(ui))
                .add(Layout.row(12)
                        .add(Text.heading(ui, TextSanitiser.oneLine(own.name())).colour(WeaponIcon.colour(own)))
                        .fill(Text.body(ui, TextSanitiser.oneLine(own.about()))))
                .add(icons.aligned(Anchor.CENTRE))
                .add(commands)
                .withWidth(MOST_ICONS * (ICON + 4) + 110);
    }

    private static Element arrow(Ui ui, Action action) {
        return Layout.row(0)
                .padding(4, 2)
                .background(box -> ui.clickable(box, action))
                .add(Widgets.keys(ui, action));
    }

    private Element icon(Ui ui, int index) {
        Element icon = box -> {
            if (index == weapon || ui.input().pointer().isOver(box)) {
                ui.canvas().fill(box, 6, Palette.WELL);
            }
            if (index == weapon) {
                ui.canvas().outline(box, 6, 2, WeaponIcon.colour(weapons.get(index)));
            }
            WeaponIcon.draw(ui.canvas(), box.inset(8), weapons.get(index));
            weapon = ui.takeClick(box) ? index : weapon;
        };
        return icon.withSize(ICON, ICON);
    }

    private void handleKeys(Input input) {
        weapon = Math.floorMod(weapon + step(input, Action.SCRUB_BACK, Action.SCRUB_ON), weapons.size());
        arena = Math.floorMod(arena + step(input, Action.LAST_PATTERN, Action.NEXT_PATTERN), arenas.size());
        if (input.take(Action.REPLAY)) {
            seed++;
        } else if (input.take(Action.LIFT)) {
            wholeArc = !wholeArc;
        } else if (input.take(Action.FIRE)) {
            context.screens().open(new WeaponPracticeScreen(context, chosen()));
        } else if (input.take(Action.BACK)) {
            context.screens().back();
        }
    }

    private static int step(Input input, Action back, Action on) {
        return input.takeRepeating(on) ? 1 : input.takeRepeating(back) ? -1 : 0;
    }
}
