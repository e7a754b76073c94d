package darkstar.client.menu;

import darkstar.client.input.Action;
import darkstar.client.play.MatchScreen;
import darkstar.client.play.Session;
import darkstar.client.play.Stage;
import darkstar.client.scene.Liveries;
import darkstar.client.ui.Form;
import darkstar.client.ui.Palette;
import darkstar.client.ui.Screen;
import darkstar.client.ui.Ui;
import darkstar.core.bot.Player;
import darkstar.core.bot.Seat;
import darkstar.core.match.Setup;
import darkstar.core.rules.Rules;
import darkstar.core.state.Side;
import darkstar.render3d.canvas.Align;
import darkstar.render3d.canvas.Box;
import java.util.ArrayList;
import java.util.List;

/** Asks who is playing. */
final class NewMatchScreen implements Screen {
    private final Stage stage;
    private final Backdrop backdrop;
    private final Rules rules;
    private final List<String> names = new ArrayList<>(List.of("", ""));
    private final List<Seat> seats = new ArrayList<>(List.of(Seat.HUMAN, Seat.HUMAN));
    private final Form form = new Form();
    private long seed;

    NewMatchScreen(Stage stage, Backdrop backdrop, Rules rules, long seed) {
        this.stage = stage;
        this.backdrop = backdrop;
        this.rules = rules;
        this.seed = seed;
    }

    @Override
    public void enter() {
        form.focusOn(0);
        backdrop.show(setup(), players());
    }

    @Override
    public void frame(Ui ui) {
        backdrop.draw(ui);
        Box column = new Box(92, ui.bounds().centreY() - 190, 440, 400);
        ui.text("Who is flying?", column.row(0, 40), ui.type().title(), Align.LEFT, Palette.TEXT);
        for (Side side : Side.values()) {
            int i = side.index();
            Player player = side.of(players());
            Box row = column.row(100 + 90 * i, 46);
            ui.text("PILOT " + (i + 1), row.row(-24, 18), ui.type().label(), Align.LEFT, Palette.MUTED);
            names.set(
                    i,
                    form.field(
                            ui,
                            row.column(0, 270),
                            names.get(i),
                            player.name(),
                            Player.LONGEST_NAME,
                            Liveries.colour(player.livery())));
            if (form.stepper(
                            ui,
                            row.column(280, 160),
                            seats.get(i) == Seat.HUMAN ? "Person" : "Rookie bot",
                            Palette.TEXT)
                    != 0) {
                seats.set(i, seats.get(i) == Seat.HUMAN ? Seat.ROOKIE : Seat.HUMAN);
            }
        }
        String choice = form.buttons(ui, column.row(290, 48), List.of("Start", "Back"));
        form.end(ui);
        if (choice.equals("Start")) {
            stage.navigator().replace(new MatchScreen(stage, new Session(setup(), players())));
            seed = Seeds.fresh();
        } else if (choice.equals("Back") || ui.input().take(Action.BACK)) {
            stage.navigator().back();
        }
    }

    private Setup setup() {
        return Setup.seeded(rules, seed, stage.content().barrages());
    }

    private List<Player> players() {
        return Side.both(side -> Player.named(
                side.of(names), side.of(seats), side == Side.P1 ? Player.Livery.CYAN : Player.Livery.AMBER));
    }
}
