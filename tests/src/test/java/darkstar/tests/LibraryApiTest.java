package darkstar.tests;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * The four libraries' public members are those of version 1.0.0, in {@code tests/samples/api.txt}, and those added
 * since, in {@code tests/api-additions.txt}. The first list never changes, and the second only grows.
 */
class LibraryApiTest {
    private static final String RELEASED = "tests/samples/api.txt";
    private static final String ADDITIONS = "tests/api-additions.txt";

    /**
     * Public only so that a library's packages can reach each other, as {@code docs/programmers/compatibility.md} says.
     */
    private static final java.util.regex.Pattern INSIDES = java.util.regex.Pattern.compile(
            "\\b(Slabs|Scope|LuaData|MarkedLine|PngPicture|ShotLines|Wash)\\b|Target int texture|/Font |^danmaku/text/");

    @Test
    void thePublicSurfaceIsTheListedOne() throws IOException {
        List<String> surface = new ClassFileImporter()
                        .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                        .importPackages("darkstar.ecs", "darkstar.meshes", "darkstar.render3d", "darkstar.danmaku")
                        .stream()
                        .<Class<?>>map(JavaClass::reflect)
                        .filter(LibraryApiTest::isReachable)
                        .flatMap(LibraryApiTest::lines)
                        .map(line -> line.replaceAll("\\b[a-z][a-z0-9]*\\.(?=[\\w.]*[A-Z])", ""))
                        .filter(line -> !INSIDES.matcher(line).find())
                        .sorted()
                        .toList();
        Path found = Files.write(TestEnvironment.ROOT.resolve("tests/target/api.txt"), surface);
        List<String> listed =
                Stream.concat(read(RELEASED).stream(), read(ADDITIONS).stream()).toList();
        assertThat(surface)
                .as("the surface, which is written out as %s", found)
                .containsExactlyInAnyOrderElementsOf(listed);
    }

    @Test
    void theAdditionsAreSorted() throws IOException {
        assertThat(read(ADDITIONS)).isSorted();
    }

    private static List<String> read(String list) throws IOException {
        return Files.readAllLines(TestEnvironment.ROOT.resolve(list));
    }

    private static boolean isReachable(Class<?> type) {
        return Modifier.isPublic(type.getModifiers())
                && (type.getEnclosingClass() == null || isReachable(type.getEnclosingClass()));
    }

    /** Each starts with the type's package, spelled with slashes so that only other packages are stripped. */
    private static Stream<String> lines(Class<?> type) {
        Stream<String> executables = Stream.<Executable>concat(
                        Stream.of(type.getDeclaredConstructors()), Stream.of(type.getDeclaredMethods()))
                .filter(member -> isShown(member) && !isBoilerplate(member))
                .map(Executable::toGenericString);
        Stream<String> fields = Stream.of(type.getDeclaredFields())
                .filter(LibraryApiTest::isShown)
                .map(java.lang.reflect.Field::toGenericString);
        String name = type.getName().replace("darkstar.", "").replace('.', '/');
        return Stream.concat(Stream.of(""), Stream.concat(executables, fields))
                .map(line -> (name + line.replace(type.getName() + ".", "").replaceFirst("^public", "")).strip());
    }

    private static boolean isShown(Member member) {
        return !member.isSynthetic() && (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0;
    }

    private static boolean isBoilerplate(Executable member) {
        return Set.of("equals", "hashCode", "toString").contains(member.getName());
    }
}
