package darkstar.tests.architecture.violations.client.menu;

import dev.dominion.ecs.api.Dominion;
import java.util.function.Supplier;

/** Each method uses Dominion outside the scene. */
public final class UsesDominion {
    Object call() {
        return Dominion.create();
    }

    Supplier<Object> reference() {
        return Dominion::create;
    }
}
