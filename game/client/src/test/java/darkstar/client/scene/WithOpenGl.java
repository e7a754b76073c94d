package darkstar.client.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import darkstar.render3d.display.DebugOutput;
import darkstar.render3d.display.Headless;
import darkstar.render3d.display.NoGraphicsException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Gives each test a context with no display, and fails it if the driver complains. */
public final class WithOpenGl implements BeforeEachCallback, AfterEachCallback {
    private final List<String> complaints = new ArrayList<>();
    private Headless context;
    private DebugOutput debug;

    @Override
    public void beforeEach(ExtensionContext test) throws NoGraphicsException {
        try {
            context = Headless.open();
        } catch (NoGraphicsException e) {
            if (System.getenv("CI") != null) {
                throw e;
            }
            abort(e.getMessage());
        }
        complaints.clear();
        debug = new DebugOutput(complaints::add);
    }

    @Override
    public void afterEach(ExtensionContext test) {
        if (context != null) {
            debug.close();
            context.close();
            assertThat(complaints).isEmpty();
        }
    }
}
