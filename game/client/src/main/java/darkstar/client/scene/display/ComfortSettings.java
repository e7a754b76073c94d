package darkstar.client.scene.display;

/** Which of the picture's stronger effects a player is happy with. */
public record ComfortSettings(boolean shake, boolean flashes, boolean cameraMotion) {
    static final ComfortSettings EVERYTHING = new ComfortSettings(true, true, true);
}
