package darkstar.client.scene.display;

/** Which of the picture's stronger effects the player allows. */
public record ComfortSettings(boolean shake, boolean flashes, boolean cameraMotion) {
    static final ComfortSettings EVERYTHING = new ComfortSettings(true, true, true);
}
