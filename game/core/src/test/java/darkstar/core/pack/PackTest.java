package darkstar.core.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import darkstar.core.content.BadInputException;
import darkstar.core.content.Barrage;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.content.Pack;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PackTest {
    private static final String HEAD = "id = 'p'\nname = 'P'\n";

    @TempDir
    Path home;

    private Path folder(String manifest) throws IOException {
        Path folder = Files.createDirectories(home.resolve("pack"));
        Files.writeString(folder.resolve("pack.toml"), manifest);
        Files.writeString(folder.resolve("a.lua"), "ring{}");
        return folder;
    }

    private Path zip(Map<String, byte[]> files) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(home.resolve("pack.zip")))) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return home.resolve("pack.zip");
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static Manifest check(Path location) throws BadInputException {
        Manifest manifest = Manifest.of(StoredPack.open(location));
        FaultList faults = new FaultList();
        PackGameplayChecks.run(manifest, faults);
        faults.refuseIfAny();
        return manifest;
    }

    @Test
    void aManifestsFaultsAreAllListedWithTheirLines() throws IOException {
        Path pack = folder(
                HEAD
                        + "colour = 1\n[[ship]]\nid = 'A b'\nname = 'S'\nmodel = 'gone.obj'\nspeed = 9\n[[barrage]]\nid = 'b'\npattern = 'a.lua'\n");
        assertThatThrownBy(() -> check(pack))
                .satisfies(refusal -> assertThat(refusal.getMessage()
                                .lines()
                                .map(line -> line.replaceFirst(".*pack.toml:(\\d+):\\d+: (\\S+).*", "$1 $2")))
                        .containsExactly("3 unknown", "5 \"A", "7 gone.obj", "8 speed", "9 name"));
    }

    @Test
    void aWeaponsMisspeltBarrageIsAFault() throws IOException {
        Path pack = folder(HEAD
                + "[[weapon]]\nid = 'w'\nname = 'W'\n[[weapon.shell]]\n"
                + "effects = [{ do = 'barrage', barrage = 'other/halo' }, { do = 'barrage', barrage = 'gatez' }]\n");
        assertThatThrownBy(() -> check(pack)).hasMessageContainingAll("\"gatez\"", "gates, darts");
    }

    @Test
    void aNewerFormatIsRefusedNamingBoth() throws IOException {
        Path pack = folder("format = 2\nnovelty = 1\n" + HEAD);
        assertThatThrownBy(() -> check(pack))
                .hasMessageContainingAll("format 2", "format 1")
                .hasMessageNotContaining("novelty");
    }

    @Test
    void aZipAsADesktopMakesItReadsLikeTheFolder() throws Exception {
        String manifest = "\uFEFF"
                + (HEAD + "[[barrage]]\nid = 'b'\nname = 'Été'\npattern = '.\\sub\\é.lua'\n").replace("\n", "\r\n");
        Manifest read = check(zip(Map.of(
                "My pack/pack.toml",
                bytes(manifest),
                "My pack\\sub\\e\u0301.lua",
                bytes("ring{}"),
                "__MACOSX/pack.toml",
                bytes("junk"))));
        assertThat(Content.builtIn().with(read).arsenal().barrages())
                .last()
                .extracting(Barrage::id, Barrage::name)
                .containsExactly("p/b", "Été");
    }

    @ParameterizedTest
    @ValueSource(strings = {"../outside.lua", "ABSOLUTE", "A.lua"})
    void aFolderReadsNothingButItsOwnFilesAsSpelled(String path) throws IOException {
        Path outside = Files.writeString(home.resolve("outside.lua"), "ring{}");
        Path pack = folder(HEAD + "[[barrage]]\nid = 'b'\nname = 'B'\npattern = '"
                + path.replace("ABSOLUTE", outside.toString()) + "'\n");
        assertThatThrownBy(() -> check(pack)).hasMessageContainingAll("pack.toml:6:", "give a path within the pack");
    }

    @ParameterizedTest
    @ValueSource(strings = {"link.lua", "linked/outside.lua"})
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Most accounts cannot make symbolic links")
    void aFolderFollowsNoLinkOutOfItself(String path) throws IOException {
        Path outside = Files.writeString(home.resolve("outside.lua"), "ring{}");
        Path pack = folder(HEAD + "[[barrage]]\nid = 'b'\nname = 'B'\npattern = '" + path + "'\n");
        Files.createSymbolicLink(pack.resolve("link.lua"), outside);
        Files.createSymbolicLink(pack.resolve("linked"), home);
        assertThatThrownBy(() -> check(pack)).hasMessageContainingAll("pack.toml:6:", "give a path within the pack");
    }

    @Test
    void aZipsEntriesThatClimbOutAreDroppedWhenItIsInstalled() throws Exception {
        Path pack = zip(Map.of("pack.toml", bytes(HEAD), "../evil.lua", bytes("x"), "/etc/evil", bytes("x")));
        Path installed = new PackInstallFolder(home.resolve("packs")).install(StoredPack.open(pack), check(pack));
        try (ZipFile zip = new ZipFile(installed.toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName)).containsExactly("pack.toml");
        }
    }

    @Test
    void aPresetExtendsItsOwnPacksButNoFile() throws Exception {
        Path pack = folder(HEAD + "presets = ['a', 'b']");
        Path rules = Files.createDirectory(pack.resolve("rules"));
        Files.writeString(rules.resolve("a.toml"), "extends = 'duel'\nship.hull = 7");
        Files.writeString(rules.resolve("b.toml"), "extends = 'a'");
        Rules read = new RulesReader(Content.builtIn().with(check(pack))).read("p/b");
        assertThat(List.of(read.ship().hull(), read.turn().shots())).containsExactly(7, 1);

        Files.writeString(
                rules.resolve("b.toml"), "extends = '" + Files.writeString(home.resolve("mine.toml"), "") + "'");
        assertThatThrownBy(() -> check(pack)).hasMessageContainingAll("b.toml:1:1", "no preset");
    }

    @Test
    void theUnpackedSizeIsLimited() throws IOException {
        byte[] block = new byte[Pack.MOST_BYTES_A_FILE];
        Map<String, byte[]> files = new TreeMap<>(Map.of("pack.toml", bytes(HEAD)));
        IntStream.range(0, Pack.MOST_BYTES / block.length).forEach(i -> files.put("block" + i, block));
        Path bomb = zip(files);
        assertThatThrownBy(() -> check(bomb)).hasMessageContaining("128 MB unpacked");
    }

    @Test
    void whatWasCheckedIsWhatIsUsedThoughItsFilesChange() throws Exception {
        Path pack = folder(HEAD + "[[barrage]]\nid = 'b'\nname = 'B'\npattern = 'a.lua'");
        Manifest manifest = check(pack);
        Files.writeString(pack.resolve("a.lua"), "rign{}");
        assertThat(manifest.barrages().get(0).file().text()).isEqualTo("ring{}");
        assertThatThrownBy(() -> check(pack)).hasMessageContaining("a.lua:1");
    }

    @Test
    void aZipFromWindowsMayHaveAccentsInItsNames() throws Exception {
        Path file = home.resolve("windows.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file), Charset.forName("IBM850"))) {
            zip.putNextEntry(new ZipEntry("Comète/pack.toml"));
            zip.write(bytes(HEAD + "[[barrage]]\nid = 'b'\nname = 'B'\npattern = 'été.lua'"));
            zip.putNextEntry(new ZipEntry("Comète/été.lua"));
            zip.write(bytes("ring{}"));
        }
        assertThat(check(file).barrages()).hasSize(1);
    }

    @Test
    void aZipsNamesMayStartFromTheCurrentFolder() throws Exception {
        assertThat(check(zip(Map.of("./pack.toml", bytes(HEAD)))).id()).isEqualTo("p");
    }

    @Test
    void aManifestOrAPresetThatIsMostlyBlankLinesIsRefusedAtOnce() throws IOException {
        Path pack = folder(HEAD + "presets = ['a']\n" + "# note\n".repeat(250));
        Files.writeString(Files.createDirectory(pack.resolve("rules")).resolve("a.toml"), "\r\n".repeat(251));
        assertThatThrownBy(() -> check(pack)).hasMessageContaining("a.toml:251:1: over 250 lines in a row");
        assertThatThrownBy(() -> check(folder(HEAD + "\n".repeat(9000))))
                .hasMessageContaining("pack.toml: it has over 3000 lines");
    }

    @Test
    void aFileThatIsTooLargeIsNamedThoughNothingUsesIt() throws IOException {
        Path pack = folder(HEAD);
        Files.write(pack.resolve("source.blend"), new byte[Pack.MOST_BYTES_A_FILE + 1]);
        assertThatThrownBy(() -> check(pack)).hasMessageContaining("source.blend: it is over 16 MB");
    }

    @Test
    void aStageIsCheckedUnderEachChoice() throws IOException {
        Path pack = folder(HEAD + "stages = ['a.lua']");
        Files.writeString(pack.resolve("a.lua"), """
                local level = option{name = "Level", choices = {"Easy", "Hard"}} stage{name = "S"}
                wave({name = "W"}, function() drone{} wait_until_clear() end)
                if level == 2 then wavee() end
                """);
        assertThatThrownBy(() -> check(pack)).hasMessageContainingAll("a.lua:3", "wavee");
    }

    @Test
    void installingReplacesItsOwnZipButNoOtherCopy() throws Exception {
        Path pack = folder(HEAD);
        PackInstallFolder packs = new PackInstallFolder(home.resolve("packs"));
        packs.install(StoredPack.open(pack), check(pack));
        Path installed = packs.install(StoredPack.open(pack), check(pack));
        Path renamed = Files.move(installed, installed.resolveSibling("mine.zip"));
        assertThatThrownBy(() -> packs.install(StoredPack.open(pack), check(pack)))
                .hasMessageContaining("mine.zip: is installed already");
        assertThat(packs.packs()).containsExactly(renamed);
    }

    @Test
    void twoPacksCannotShareAnId() throws Exception {
        Manifest manifest = check(folder(HEAD));
        assertThatThrownBy(() -> Content.builtIn().with(manifest).with(manifest))
                .hasMessageContaining("another pack has the id");
    }

    @Test
    void installingAndZippingReplaceNoOtherPackAndNoOtherFile() throws Exception {
        Path pack = folder(HEAD);
        PackInstallFolder packs = new PackInstallFolder(Files.createDirectory(home.resolve("packs")));
        Path file = packs.folder().resolve("p.zip");
        for (Map<String, byte[]> other :
                List.of(Map.of("pack.toml", bytes("id = 'q'\nname = 'Q'")), Map.of("sketch.png", bytes("art")))) {
            byte[] before = Files.readAllBytes(Files.move(zip(other), file, StandardCopyOption.REPLACE_EXISTING));
            assertThatThrownBy(() -> packs.install(StoredPack.open(pack), check(pack)))
                    .hasMessageContaining("p.zip: already exists");
            assertThatThrownBy(() -> PackInstallFolder.zip(StoredPack.open(pack), file))
                    .hasMessageContainingAll("p.zip: already exists", "move it away");
            assertThat(file).hasBinaryContent(before);
        }
    }

    @Test
    void newPacksWithDifferentNamesHaveDifferentIds() throws Exception {
        List<String> ids = new ArrayList<>();
        String longName = "a".repeat(40);
        for (String name : List.of("My Pack", "a+b", "a&b", "+", "&", "own", longName + 1, longName + 2)) {
            ids.add(idOfANewPack(name));
        }
        assertThat(ids).startsWith("my-pack").doesNotHaveDuplicates();

        assumeTrue("UTF-8".equals(System.getProperty("sun.jnu.encoding")), "this locale can spell any file's name");
        for (String name : List.of("Comète", "宇宙船", "弾幕", "корабли 2", "пушки 2")) {
            ids.add(idOfANewPack(name));
        }
        assertThat(ids).contains("comete").doesNotHaveDuplicates();
    }

    private String idOfANewPack(String name) throws Exception {
        ExamplePack.write(home.resolve(name));
        return Manifest.of(StoredPack.open(home.resolve(name))).id();
    }

    @Test
    void aPackOneFolderDownLoadsAndItsFaultsNameTheRealFile() throws Exception {
        Path pack = folder(HEAD + "[[barrage]]\nid = 'b'\nname = 'B'\npattern = 'a.lua'");
        assertThat(check(home).barrages()).hasSize(1);
        Files.writeString(pack.resolve("a.lua"), "rign{}");
        assertThatThrownBy(() -> check(home)).hasMessageContaining(pack.resolve("a.lua") + ":1");
        Files.writeString(Files.createDirectory(home.resolve("other")).resolve("pack.toml"), HEAD);
        assertThatThrownBy(() -> check(home)).hasMessageContaining("holds 2 packs");
    }
}
