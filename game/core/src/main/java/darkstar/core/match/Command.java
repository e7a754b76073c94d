package darkstar.core.match;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import darkstar.core.state.Aim;
import darkstar.core.state.Upgrade;
import darkstar.danmaku.math.Vec3;
import org.jspecify.annotations.Nullable;

/** What the active pilot means to do. Players, bots and replays all change a match through commands. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "do")
@JsonSubTypes({
    @JsonSubTypes.Type(name = "begin", value = Command.Begin.class),
    @JsonSubTypes.Type(name = "fly", value = Command.Fly.class),
    @JsonSubTypes.Type(name = "wait", value = Command.Wait.class),
    @JsonSubTypes.Type(name = "aim", value = Command.TakeAim.class),
    @JsonSubTypes.Type(name = "fire", value = Command.Fire.class),
    @JsonSubTypes.Type(name = "buy", value = Command.Buy.class),
    @JsonSubTypes.Type(name = "stock", value = Command.BuyBarrage.class),
    @JsonSubTypes.Type(name = "trigger", value = Command.Trigger.class),
    @JsonSubTypes.Type(name = "end", value = Command.EndTurn.class)
})
public sealed interface Command {
    /** Takes the controls after the hand-over. Armed carriers open. */
    record Begin() implements Command {}

    /** Flies at {@code thrust} times full speed. It stops early if the fuel or the turn runs out. */
    record Fly(Vec3 thrust, int ticks) implements Command {}

    record Wait(int ticks) implements Command {}

    /** Turns the gun without firing. */
    record TakeAim(Aim aim) implements Command {}

    /** Fires a shell, or a carrier if a barrage is named. The command lasts until the shot lands. */
    record Fire(Aim aim, @Nullable String barrage) implements Command {}

    record Buy(Upgrade upgrade) implements Command {}

    record BuyBarrage(String barrage) implements Command {}

    /** Starts or stops the gun of a solo stage. Each turn begins with it stopped. */
    record Trigger(boolean held) implements Command {}

    /** Ends the turn. The command lasts until no bullet is left. */
    record EndTurn() implements Command {}
}
