package darkstar.core.content;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The combined content of the built-in pack and any others, in the order in which the packs were added. */
public final class Content {
    private final Pack builtIn;
    private final List<Manifest> manifests;
    private @Nullable MatchContent arsenal;
    private @Nullable List<ArenaPlan> arenas;

    private Content(Pack builtIn, List<Manifest> manifests, @Nullable MatchContent arsenal) {
        this.builtIn = builtIn;
        this.manifests = manifests;
        this.arsenal = arsenal;
    }

    /** Reads content that has already been checked. */
    @FunctionalInterface
    public interface Reading<T> {
        T read() throws BadInputException;
    }

    /** Reads from the built-in pack or a checked one. A fault there is an internal error, not bad input. */
    public static <T> T trusting(Reading<T> reading) {
        try {
            return reading.read();
        } catch (BadInputException e) {
            throw new IllegalStateException("Content that was sound can no longer be read: " + e.getMessage(), e);
        }
    }

    /** The built-in pack, read once, since checking each other pack and each of its presets needs it again. */
    private static final class BuiltInPack {
        static final Pack PACK = Pack.builtIn();
        static final Manifest MANIFEST = trusting(new ManifestReader(PACK, true)::read);
    }

    /** The game's own content. */
    public static Content builtIn() {
        return new Content(BuiltInPack.PACK, List.of(BuiltInPack.MANIFEST), null);
    }

    /** A copy with one more pack. The pack is refused if its id is taken, its barrages are faulty or too many, or its arenas are faulty. */
    public Content with(Manifest more) throws BadInputException {
        if (manifests.stream().anyMatch(known -> known.id().equals(more.id()))) {
            throw new BadInputException("another pack has the id \"" + more.id() + "\"; remove one, or change its id");
        }
        if (all(Manifest::weapons).size() + more.weapons().size() > Weapon.MOST_IN_A_MATCH) {
            throw new BadInputException(
                    "a match holds at most " + Weapon.MOST_IN_A_MATCH + " weapons; switch another pack off first");
        }
        MatchContent larger = arsenal;
        for (Manifest.Recipe recipe : more.barrages()) {
            larger = (larger == null ? arsenal() : larger).with(recipe.compile());
        }
        for (Manifest.Arena arena : more.arenas()) {
            arena.read();
        }
        Content all = withPresetsOf(more);
        all.arsenal = larger;
        return all;
    }

    /** A copy with one more pack and no checks, for reading that pack's rules and trials alone. */
    public Content withPresetsOf(Manifest more) {
        return new Content(
                builtIn, Stream.concat(manifests.stream(), Stream.of(more)).toList(), arsenal);
    }

    /** The built-in pack's manifest. */
    public Manifest ownManifest() {
        return manifests.get(0);
    }

    /** One of the built-in pack's files. */
    public Asset asset(String path) {
        return new Asset(builtIn, path);
    }

    /** Joins one list, such as the ships, from every pack's manifest. */
    public <T> List<T> all(Function<Manifest, List<T>> kind) {
        return manifests.stream()
                .flatMap(manifest -> kind.apply(manifest).stream())
                .toList();
    }

    public List<String> presets() {
        return all(Manifest::presets).stream().map(Manifest.Preset::id).toList();
    }

    public Optional<Manifest.Ship> ship(String id) {
        return all(Manifest::ships).stream()
                .filter(ship -> ship.type().id().equals(id))
                .findFirst();
    }

    /** The default ship of each side, with its traits. */
    public static List<ShipType> usualShips() {
        return ShipType.USUAL.stream()
                .map(usual -> builtIn().ship(usual.id()).orElseThrow().type())
                .toList();
    }

    /** The built-in patterns are compiled on first use, since menus and replays need none of them. */
    public synchronized MatchContent arsenal() {
        if (arsenal == null) {
            arsenal = new MatchContent(
                    compile(ownManifest().barrages()), compile(ownManifest().flares()), List.of(), List.of());
        }
        return arsenal.inArenas(arenas()).armedWith(all(Manifest::weapons));
    }

    /** Every pack's arenas, read on first use. */
    public synchronized List<ArenaPlan> arenas() {
        if (arenas == null) {
            arenas = all(Manifest::arenas).stream()
                    .map(arena -> trusting(arena::read))
                    .toList();
        }
        return arenas;
    }

    private static List<Barrage> compile(List<Manifest.Recipe> recipes) {
        return recipes.stream().map(recipe -> trusting(recipe::compile)).toList();
    }
}
