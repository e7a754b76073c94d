package darkstar.tests.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.CompositeArchRule;
import darkstar.core.bot.Bot;
import darkstar.core.match.Match;
import darkstar.danmaku.BulletField;
import darkstar.danmaku.Rehearsal;
import darkstar.ecs.Crew;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * The rules of {@code docs/programmers/architecture.md} that Maven's module boundaries cannot enforce. Each looks at
 * every kind of access: calls, method references and constructor references.
 *
 * @param root the package that holds {@code core} and {@code client}: the game's, or that of the violating fixtures
 */
record ArchitectureRules(String root) {
    static final JavaClasses GAME = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("darkstar");

    /** Every method of {@code Math} but those whose result Java defines to the bit. */
    private static final Pattern INEXACT_MATH = Pattern.compile("java\\.lang\\.Math#(?!("
            + "abs|min|max|sqrt|floor|ceil|rint|round|copySign|signum|floorMod|floorDiv|nextUp|nextDown|ulp|\\w+Exact"
            + ")$).*");

    private static final String UNREPEATABLE_TYPES = "java\\.(time\\..*|lang\\.Thread|security\\.SecureRandom|util\\.("
            + "HashMap|HashSet|Hashtable|IdentityHashMap|WeakHashMap|\\w*Random|random\\..*|UUID|Date|\\w*Calendar|Timer"
            + "|concurrent\\..*))";

    private static final Pattern UNREPEATABLE_METHODS = Pattern.compile("java\\.lang\\.("
            + "System#(nanoTime|currentTimeMillis|identityHashCode)|(Strict)?Math#random|Object#hashCode)"
            + "|java\\.util\\.((Set|Map)#(of|ofEntries|copyOf)|Collections#shuffle"
            + "|stream\\.Collectors#(to(Unmodifiable|Concurrent)?(Set|Map)|groupingBy\\w*))"
            + "|java\\.util\\..*#parallel\\w*");

    /** All of the ECS that can write, counting a table's raw arrays, and what moves a field of bullets. */
    private static final Pattern WORLD_WRITERS = Pattern.compile("darkstar\\.ecs\\.("
            + "World#(?!(query|has|get|isAlive|entityCount)$)|Table#(?!(size|entity|has)$)|Schedule#).*"
            + "|darkstar\\.danmaku\\.BulletField#(play|tick)");

    private static final CallerClosure MATCH_CHANGERS = new CallerClosure(
            GAME,
            unit -> unit.getOwner().isEquivalentTo(Match.class)
                    && unit.getName().matches("submit|step"));

    private static final CallerClosure SIMULATION_MAKERS = new CallerClosure(
            GAME,
            unit -> unit.isConstructor()
                    && belongToAnyOf(Match.class, BulletField.class, Rehearsal.class)
                            .test(unit.getOwner()));

    /** {@code StrictMath} is exact but allocates, so only scripts use it, which never run in a tick. */
    ArchRule theSimulationUsesOnlyExactMathematics() {
        return all(
                noAccess(simulation(), "is inexact", named(INEXACT_MATH)),
                noDependency(simulation(), "org\\.joml\\..*"),
                noDependency(
                        simulation().and(resideOutsideOfPackages(root + ".danmaku.lua")), "java\\.lang\\.StrictMath"));
    }

    ArchRule theSimulationHasNoClockNoHashOrderAndNoOutsideRandomness() {
        return all(
                noDependency(simulation().and(DescribedPredicate.not(belongToAnyOf(Crew.class))), UNREPEATABLE_TYPES),
                noAccess(simulation(), "differs from run to run", named(UNREPEATABLE_METHODS)));
    }

    ArchRule theGameNeverSeesOpenGlAndOnlyInputSeesKeyCodes() {
        DescribedPredicate<JavaClass> client = resideInAPackage(root + ".client..");
        String input = root + ".client.input..";
        return all(
                noDependency(client, "org\\.lwjgl\\.(opengl|egl)\\..*"),
                noDependency(client.and(resideOutsideOfPackages(input)), "org\\.lwjgl\\.glfw\\..*"),
                noDependency(client.and(resideOutsideOfPackages(input, root + ".client.sound..")), "org\\.lwjgl\\..*"));
    }

    ArchRule thePictureOnlyReads() {
        return noAccess(
                resideInAnyPackage(root + ".client.scene..", root + ".client.hud..", root + ".client.sound.."),
                "can change a match",
                named(WORLD_WRITERS).or(MATCH_CHANGERS::contains));
    }

    /** Only a match knows its coming draws, so a bot that never plays one ahead cannot see them. */
    ArchRule noBotPlaysAhead() {
        return noAccess(
                resideInAPackage(root + ".core.bot.."),
                "makes or plays a match or a field of bullets",
                access -> (SIMULATION_MAKERS.contains(access) || MATCH_CHANGERS.contains(access))
                        && !(access.getOriginOwner().isEquivalentTo(Bot.class)
                                && access.getOrigin().getName().equals("playOut")));
    }

    ArchRule dominionOnlyDecorates() {
        return noDependency(resideOutsideOfPackages(root + ".client.scene.."), "dev\\.dominion\\..*");
    }

    ArchRule noStaticFieldChanges() {
        return fields().that().areStatic().should().beFinal();
    }

    ArchRule packagesFormNoCycles() {
        return slices().matching(root + ".(**)").should().beFreeOfCycles();
    }

    /** Any new package of {@code core} is part of the simulation. Only saves and packs are not. */
    private DescribedPredicate<JavaClass> simulation() {
        return resideInAnyPackage(root + ".ecs..", root + ".danmaku..", root + ".core..")
                .and(resideOutsideOfPackages(root + ".core.save..", root + ".core.pack.."));
    }

    private static Predicate<JavaAccess<?>> named(Pattern ownerAndMember) {
        return access -> ownerAndMember
                .matcher(access.getTargetOwner().getName() + "#" + access.getName())
                .matches();
    }

    private static ArchRule noAccess(
            DescribedPredicate<JavaClass> from, String fault, Predicate<JavaAccess<?>> banned) {
        return noClasses().that(from).should().accessTargetWhere(describe("it " + fault, banned));
    }

    private static ArchRule noDependency(DescribedPredicate<JavaClass> from, String bannedTypes) {
        return noClasses().that(from).should().dependOnClassesThat().haveNameMatching(bannedTypes);
    }

    private static ArchRule all(ArchRule... rules) {
        return CompositeArchRule.of(List.of(rules));
    }
}
