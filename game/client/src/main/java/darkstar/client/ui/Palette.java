package darkstar.client.ui;

/** The game's colours, as {@code 0xAARRGGBB}. */
public final class Palette {
    public static final int TEXT = 0xFFF0EEFB;
    public static final int MUTED = 0xFFA9A5C6;
    public static final int FAINT = 0xFF6E6A8C;
    public static final int INK = 0xFF0B0918;
    public static final int PANEL = 0xF80E0C1E;
    public static final int GLASS = 0xE4100E22;
    public static final int LINE = 0x38C8BEFF;
    public static final int WELL = 0x1EC8BEFF;
    public static final int STAR = 0xFFB48CFF;
    public static final int DANGER = 0xFFFF5C74;
    public static final int SAFE = 0xFF7CF5B0;
    public static final int SCRAP = 0xFFC4F56E;
    public static final int CYAN = 0xFF3FDCFF;
    public static final int AMBER = 0xFFFFB238;

    private Palette() {}
}
