package darkstar.core.ballistics;

import darkstar.core.state.ShotRecord;
import darkstar.danmaku.math.Vec3;
import java.util.List;

/**
 * How a shot would go.
 *
 * @param path the shell's place at the start of each tick, and then its end
 */
public record Forecast(ShotRecord shot, List<Vec3> path) {}
