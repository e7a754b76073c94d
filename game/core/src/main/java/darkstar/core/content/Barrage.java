package darkstar.core.content;

import darkstar.danmaku.Pattern;

/** A pattern on sale in the shop. Commands and saves know it by its {@code id}. */
public record Barrage(String id, String name, String about, Pattern pattern) {}
