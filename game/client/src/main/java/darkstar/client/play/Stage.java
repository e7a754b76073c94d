package darkstar.client.play;

import darkstar.client.scene.Scene;
import darkstar.client.ui.Navigator;
import darkstar.core.content.Content;

/** What every screen shares for as long as the window is open. */
public record Stage(Content content, Scene scene, Navigator navigator) {}
