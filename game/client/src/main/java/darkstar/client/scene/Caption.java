package darkstar.client.scene;

/** Words that float in the world for a moment, such as a damage number. */
public record Caption(String text, int colour) {}
