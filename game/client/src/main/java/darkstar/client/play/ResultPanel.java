package darkstar.client.play;

import static java.util.Objects.requireNonNull;

import darkstar.client.input.Action;
import darkstar.client.scene.Liveries;
import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Panel;
import darkstar.client.ui.Ui;
import darkstar.client.ui.Words;
import darkstar.core.bot.Player;
import darkstar.core.state.Keyframe;
import darkstar.core.state.Outcome;
import darkstar.core.state.Side;
import darkstar.core.state.Tally;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.util.List;
import org.tinylog.Logger;

/** Who won, how each pilot did, and what next. */
final class ResultPanel implements Panel {
    /** So that a key meant for the last shot does not start a rematch. */
    private static final float DEAF_SECONDS = 0.6f;

    private static final float ROW = 24;

    private final Session session;
    private final Runnable rematch;
    private final Runnable leave;
    private final Form form = new Form();
    private float age;

    ResultPanel(Session session, Runnable rematch, Runnable leave) {
        this.session = session;
        this.rematch = rematch;
        this.leave = leave;
    }

    @Override
    public boolean show(Ui ui) {
        Keyframe last = session.match.keyframe();
        Outcome outcome = requireNonNull(last.outcome());
        Side winner = outcome.winner();
        if (age <= DEAF_SECONDS && age + ui.seconds() > DEAF_SECONDS) {
            Logger.info("Result: {}", winner == null ? "a draw" : winner + " wins");
        }
        age += ui.seconds();
        int colour = winner == null
                ? Palette.STAR
                : Liveries.colour(winner.of(session.players).livery());
        ui.canvas().setOpacity(Math.min(1, age / DEAF_SECONDS));
        Box room = ui.panel(new Box(ui.bounds().centreX() - 330, ui.bounds().bottom() - 24 - 344, 660, 344), colour);
        ui.text(
                winner == null ? "A draw" : winner.of(session.players).name() + " wins",
                room.row(-4, 40),
                ui.type().title(),
                Align.CENTRE,
                colour);
        String how = outcome.implosion()
                ? "The star took both ships"
                : winner == null ? "Both ships were lost" : "The last ship flying";
        ui.text(
                how + " after " + Words.count(last.turn() - 1, "turn"),
                room.row(38, 22),
                ui.type().body(),
                Align.CENTRE,
                Palette.MUTED);
        showTallies(ui, room.row(76, 6 * ROW), last);
        String choice = form.buttons(ui, room.row(room.height() - 44, 44), List.of("Rematch", "Main menu"));
        form.end(ui);
        ui.canvas().setOpacity(1);
        if (age > DEAF_SECONDS && (!choice.isEmpty() || ui.input().take(Action.BACK))) {
            (choice.equals("Rematch") ? rematch : leave).run();
            return false;
        }
        return true;
    }

    private void showTallies(Ui ui, Box table, Keyframe last) {
        List<String> labels =
                List.of("", "Shells on target", "Damage dealt", "Lost to bullets", "Grazes", "Scrap mined");
        for (int i = 0; i < labels.size(); i++) {
            ui.text(labels.get(i), table.row(i * ROW, ROW), ui.type().small(), Align.CENTRE, Palette.MUTED);
        }
        for (Side side : Side.values()) {
            Player player = side.of(session.players);
            Tally tally = last.pilot(side).tally();
            List<Object> values = List.of(
                    player.name(),
                    tally.hits() + " of " + tally.shots(),
                    tally.damage(),
                    tally.bulletDamage(),
                    tally.grazes(),
                    tally.salvage());
            Box column = table.column(side == Side.P1 ? 20 : table.width() - 220, 200);
            for (int i = 0; i < values.size(); i++) {
                ui.text(
                        values.get(i).toString(),
                        column.row(i * ROW, ROW),
                        ui.type().strong(),
                        Align.CENTRE,
                        i == 0 ? Liveries.colour(player.livery()) : Palette.TEXT);
            }
        }
    }
}
