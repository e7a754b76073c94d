package darkstar.tests;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaConstructorCall;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import darkstar.core.match.Match;
import darkstar.ecs.Crew;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The rules of {@code docs/architecture.md} that Maven's module boundaries cannot enforce. */
class ArchitectureTest {
    private static final JavaClasses GAME = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("darkstar");

    private static final String[] SIMULATION = {
        "darkstar.ecs..",
        "darkstar.danmaku..",
        "darkstar.core.match..",
        "darkstar.core.state..",
        "darkstar.core.bot..",
        "darkstar.core.stage..",
        "darkstar.core.balance..",
        "darkstar.core.rules..",
        "darkstar.core.content.."
    };

    /** Those whose result Java defines to the bit. */
    private static final Set<String> EXACT_MATH =
            Set.of("abs", "min", "max", "sqrt", "floor", "ceil", "rint", "round", "copySign", "floorMod");

    @Test
    void theSimulationUsesOnlyExactMathematics() {
        noClasses()
                .that()
                .resideInAnyPackage(SIMULATION)
                .should()
                .callMethodWhere(describe(
                        "it is inexact",
                        (JavaMethodCall call) -> call.getTargetOwner().isEquivalentTo(Math.class)
                                && !EXACT_MATH.contains(call.getName())))
                .check(GAME);
    }

    @Test
    void theSimulationHasNoClockNoHashOrderAndNoOutsideRandomness() {
        noClasses()
                .that()
                .resideInAnyPackage(SIMULATION)
                .and()
                .doNotBelongToAnyOf(Crew.class)
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.(time\\..*|util\\.(Hash(Map|Set)|IdentityHashMap|.*Random|concurrent\\..*)|lang\\.Thread)")
                .orShould()
                .callMethodWhere(
                        describe(
                                "it makes a collection in hash order",
                                (JavaMethodCall call) -> call.getTarget()
                                        .getFullName()
                                        .matches(
                                                "java\\.util\\.((Set|Map)\\.(of|copyOf)|stream\\.Collectors\\.(toSet|toMap|groupingBy)).*")))
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(GAME);
    }

    @Test
    void theGameNeverSeesOpenGlAndOnlyInputSeesKeyCodes() {
        noClasses()
                .that()
                .resideInAPackage("darkstar.client..")
                .and()
                .resideOutsideOfPackages("darkstar.client.input", "darkstar.client.sound")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.lwjgl..")
                .check(GAME);
    }

    @Test
    void thePictureOnlyReads() {
        noClasses()
                .that()
                .resideInAnyPackage("darkstar.client.scene..", "darkstar.client.hud", "darkstar.client.sound")
                .should()
                .callMethodWhere(describe(
                        "it changes the match",
                        (JavaMethodCall call) -> call.getTargetOwner().isEquivalentTo(Match.class)
                                && call.getName().matches("submit|play|step")))
                .check(GAME);
    }

    /** Only a match knows its coming draws, so a bot that never plays one ahead cannot see them. */
    @Test
    void noBotPlaysAhead() {
        noClasses()
                .that()
                .resideInAPackage("darkstar.core.bot")
                .should()
                .callConstructorWhere(describe(
                        "it makes a match or a field of bullets",
                        (JavaConstructorCall call) ->
                                call.getTargetOwner().getSimpleName().matches("Match|BulletField|Rehearsal")))
                .check(GAME);
    }

    @Test
    void dominionOnlyDecorates() {
        noClasses()
                .that()
                .resideOutsideOfPackage("darkstar.client.scene..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("dev.dominion..")
                .check(GAME);
    }

    @Test
    void noStaticFieldChanges() {
        fields().that().areStatic().should().beFinal().check(GAME);
    }

    @Test
    void packagesFormNoCycles() {
        slices().matching("darkstar.(**)").should().beFreeOfCycles().check(GAME);
    }
}
