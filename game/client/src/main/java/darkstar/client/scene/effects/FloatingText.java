package darkstar.client.scene.effects;

/** Words that float in the world for a moment, such as a damage number. */
public record FloatingText(String text, int colour) {}
