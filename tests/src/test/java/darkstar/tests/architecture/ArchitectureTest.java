package darkstar.tests.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import darkstar.tests.architecture.violations.client.input.UsesOpenGl;
import darkstar.tests.architecture.violations.client.menu.UsesDominion;
import darkstar.tests.architecture.violations.client.menu.UsesLwjgl;
import darkstar.tests.architecture.violations.client.scene.ChangesTheMatch;
import darkstar.tests.architecture.violations.core.bot.PlaysAhead;
import darkstar.tests.architecture.violations.core.physics.InexactMath;
import darkstar.tests.architecture.violations.core.physics.MutableStatic;
import darkstar.tests.architecture.violations.core.physics.Unrepeatable;
import java.lang.reflect.Method;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The game keeps each rule, and each rule catches every method of its violating fixtures. */
class ArchitectureTest {
    private static final ArchitectureRules FOR_THE_GAME = new ArchitectureRules("darkstar");
    private static final ArchitectureRules FOR_FIXTURES =
            new ArchitectureRules("darkstar.tests.architecture.violations");

    @SuppressWarnings("ImmutableEnumChecker") // The functions and the lists hold no state.
    enum AccessRule {
        EXACT_MATHEMATICS(ArchitectureRules::theSimulationUsesOnlyExactMathematics, InexactMath.class),
        REPEATABLE(ArchitectureRules::theSimulationHasNoClockNoHashOrderAndNoOutsideRandomness, Unrepeatable.class),
        NO_OPEN_GL(
                ArchitectureRules::theGameNeverSeesOpenGlAndOnlyInputSeesKeyCodes, UsesLwjgl.class, UsesOpenGl.class),
        PICTURE_ONLY_READS(ArchitectureRules::thePictureOnlyReads, ChangesTheMatch.class),
        NO_BOT_PLAYS_AHEAD(ArchitectureRules::noBotPlaysAhead, PlaysAhead.class),
        DOMINION_ONLY_DECORATES(ArchitectureRules::dominionOnlyDecorates, UsesDominion.class);

        private final Function<ArchitectureRules, ArchRule> rule;
        private final List<Class<?>> fixtures;

        AccessRule(Function<ArchitectureRules, ArchRule> rule, Class<?>... fixtures) {
            this.rule = rule;
            this.fixtures = List.of(fixtures);
        }
    }

    @ParameterizedTest
    @EnumSource
    void theGameKeepsTheRule(AccessRule access) {
        access.rule.apply(FOR_THE_GAME).check(ArchitectureRules.GAME);
    }

    @ParameterizedTest
    @EnumSource
    void theRuleCatchesEachViolation(AccessRule access) {
        for (Class<?> fixture : access.fixtures) {
            String report = violations(access.rule.apply(FOR_FIXTURES), fixture);
            assertThat(Stream.of(fixture.getDeclaredMethods())
                            .filter(method -> !method.isSynthetic())
                            .map(Method::getName))
                    .isNotEmpty()
                    .allSatisfy(method -> assertThat(report).contains(fixture.getSimpleName() + "." + method + "("));
        }
    }

    @Test
    void noStaticFieldChanges() {
        FOR_THE_GAME.noStaticFieldChanges().check(ArchitectureRules.GAME);
        assertThat(violations(FOR_FIXTURES.noStaticFieldChanges(), MutableStatic.class))
                .contains("MutableStatic.count");
    }

    @Test
    void packagesFormNoCycles() {
        FOR_THE_GAME.packagesFormNoCycles().check(ArchitectureRules.GAME);
        assertThat(FOR_FIXTURES
                        .packagesFormNoCycles()
                        .evaluate(new ClassFileImporter().importPackages(FOR_FIXTURES.root() + ".cycle"))
                        .hasViolation())
                .isTrue();
    }

    private static String violations(ArchRule rule, Class<?> fixture) {
        return String.join(
                "\n",
                rule.allowEmptyShould(true)
                        .evaluate(new ClassFileImporter().importClasses(fixture))
                        .getFailureReport()
                        .getDetails());
    }
}
