package darkstar.client.scene;

/** Which of the picture's stronger effects a player is happy with. */
public record Comfort(boolean shake, boolean flashes, boolean cameraMotion) {
    static final Comfort EVERYTHING = new Comfort(true, true, true);
}
