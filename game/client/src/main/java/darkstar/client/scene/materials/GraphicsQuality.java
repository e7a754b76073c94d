package darkstar.client.scene.materials;

import darkstar.render3d.scene.Finish;
import java.util.Locale;

/** How much work goes into the picture. */
public enum GraphicsQuality {
    AUTO("The best that runs smoothly. It steps down when frames are slow."),
    LOW("No bloom, plain edges and simple arenas. It is meant for a machine with no graphics card."),
    MEDIUM("HDR, bloom and detailed arenas."),
    HIGH("HDR, bloom, detailed arenas and smooth edges.");

    private final String about;

    GraphicsQuality(String about) {
        this.about = about;
    }

    public String about() {
        return about;
    }

    /** Resolves {@link #AUTO} to a level for a software renderer or a GPU. */
    public GraphicsQuality on(boolean software) {
        return this != AUTO ? this : software ? LOW : HIGH;
    }

    public Finish finish() {
        return this == LOW ? Finish.DIRECT : this == MEDIUM ? Finish.GLOWING : Finish.GLOWING_AND_SMOOTH;
    }

    /** The edge of a baked cube map, in pixels. */
    public int cubeSize() {
        return this == LOW ? 320 : 512;
    }

    /** Whether an arena has planets and rocks in relief, a fuller sky, and more dust and spray. */
    public boolean isRich() {
        return this != LOW;
    }

    public int lensCells() {
        return this == LOW ? 20 : 128;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
