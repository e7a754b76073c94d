package darkstar.core.match;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import darkstar.core.content.AbsentInOlderSaves;
import darkstar.core.state.Aim;
import darkstar.core.state.Side;
import darkstar.core.state.Upgrade;
import darkstar.danmaku.math.Vec3;
import org.jspecify.annotations.Nullable;

/** What the active pilot means to do. Players, bots and replays all change a match through commands. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "do")
@JsonSubTypes({
    @JsonSubTypes.Type(name = "begin", value = Command.Begin.class),
    @JsonSubTypes.Type(name = "pick", value = Command.Pick.class),
    @JsonSubTypes.Type(name = "fly", value = Command.Fly.class),
    @JsonSubTypes.Type(name = "wait", value = Command.Wait.class),
    @JsonSubTypes.Type(name = "aim", value = Command.TakeAim.class),
    @JsonSubTypes.Type(name = "fire", value = Command.Fire.class),
    @JsonSubTypes.Type(name = "coast", value = Command.Coast.class),
    @JsonSubTypes.Type(name = "press", value = Command.Press.class),
    @JsonSubTypes.Type(name = "buy", value = Command.Buy.class),
    @JsonSubTypes.Type(name = "stock", value = Command.BuyBarrage.class),
    @JsonSubTypes.Type(name = "arm", value = Command.BuyWeapon.class),
    @JsonSubTypes.Type(name = "bomb", value = Command.Bomb.class),
    @JsonSubTypes.Type(name = "trigger", value = Command.Trigger.class),
    @JsonSubTypes.Type(name = "concede", value = Command.Concede.class),
    @JsonSubTypes.Type(name = "end", value = Command.EndTurn.class)
})
public sealed interface Command {
    /** Takes what lies at a place in the {@link Draft}'s pool, for whoever is to pick. */
    record Pick(int place) implements Command {}

    /** Takes the controls after the hand-over. Armed carriers open, and the game makes any picks that are left. */
    record Begin() implements Command {}

    /** Flies at {@code thrust} times full speed. It stops early if the fuel or the turn runs out. */
    record Fly(Vec3 thrust, int ticks) implements Command {}

    record Wait(int ticks) implements Command {}

    /** Turns the gun without firing. */
    record TakeAim(Aim aim) implements Command {}

    /**
     * Fires a shell, a carrier or a weapon. The command lasts until the shot lands, or waits for a {@link Press}.
     *
     * @param quarterTurns how far a carrier's barrage is turned, from 0 to 3
     */
    record Fire(
            Aim aim,
            @Nullable String barrage,
            @AbsentInOlderSaves @Nullable String weapon,
            @AbsentInOlderSaves int quarterTurns)
            implements Command {
        public Fire(Aim aim, @Nullable String barrage, @Nullable String weapon) {
            this(aim, barrage, weapon, 0);
        }

        public Fire(Aim aim, @Nullable String barrage) {
            this(aim, barrage, null);
        }
    }

    /** Lets a shell that waits for a press fly on. */
    record Coast(int ticks) implements Command {}

    /** Sets off the shells that wait for it. The command lasts until all that they lead to has landed. */
    record Press() implements Command {}

    record Buy(Upgrade upgrade) implements Command {}

    record BuyBarrage(String barrage) implements Command {}

    record BuyWeapon(String weapon) implements Command {}

    /** Spends a full charge, or one of a solo stage's bombs, to wipe out the bullets and lasers in flight. In a duel, what has yet to be fired still comes. */
    record Bomb() implements Command {}

    /** Starts or stops the gun of a solo stage. Each turn begins with it stopped. */
    record Trigger(boolean held) implements Command {}

    /** Ends the turn. The command lasts until no bullet is left. */
    record EndTurn() implements Command {}

    /** Gives the match to a side's rival. Either side may, in either's turn. */
    record Concede(Side side) implements Command {}
}
