package darkstar.client.scene;

import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.content.ShipType;
import darkstar.core.state.Side;
import darkstar.render3d.scene.Renderer;
import java.util.HashMap;
import java.util.Map;

/** The ships' models, each loaded when first flown. Each side has its own copy, since damage is set for a whole batch. */
final class Hangar {
    private record Berth(Side side, String ship) {}

    private final Content content;
    private final Renderer renderer;
    private final Looks looks;
    private final Map<Berth, Figurine> built = new HashMap<>();

    Hangar(Content content, Renderer renderer, Looks looks) {
        this.content = content;
        this.renderer = renderer;
        this.looks = looks;
    }

    /** A ship whose pack is gone has the looks of its side's usual one. */
    Figurine take(Side side, ShipType type) {
        Manifest.Ship ship = content.ship(type.id())
                .or(() -> content.ship(side.of(ShipType.USUAL).id()))
                .orElseThrow();
        return built.computeIfAbsent(
                new Berth(side, ship.type().id()),
                berth -> new Figurine(renderer, looks, ship.model(), looks.of(ship)));
    }
}
