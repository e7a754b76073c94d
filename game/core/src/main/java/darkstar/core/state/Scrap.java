package darkstar.core.state;

import darkstar.danmaku.math.Vec3;

/** A bit of scrap that waits to be collected. */
public record Scrap(int serial, Vec3 position, int value) {}
