package darkstar.tests.architecture;

import com.tngtech.archunit.core.domain.AccessTarget;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Some methods of the game, and every method or constructor that reaches one of them through any chain of calls or
 * references. A rule built on it also covers a wrapper that is written later. Overloads count as one method.
 */
final class CallerClosure {
    private final Set<String> members = new HashSet<>();

    CallerClosure(JavaClasses game, Predicate<JavaCodeUnit> seeds) {
        int known;
        do {
            known = members.size();
            for (JavaClass type : game) {
                type.getCodeUnits().stream()
                        .filter(unit -> !members.contains(key(type, unit.getName())))
                        .filter(unit -> seeds.test(unit)
                                || unit.getAccessesFromSelf().stream().anyMatch(this::contains))
                        .forEach(unit -> add(game, unit));
            }
        } while (members.size() > known);
        if (members.isEmpty()) {
            throw new IllegalStateException("No method is a seed, so a rule would pass unchecked; was one renamed?");
        }
    }

    boolean contains(JavaAccess<?> access) {
        return !(access.getTarget() instanceof AccessTarget.FieldAccessTarget)
                && members.contains(key(access.getTargetOwner(), access.getName()));
    }

    /** A method can also be called through a type of the game that declares it above, or inherits it below. */
    private void add(JavaClasses game, JavaCodeUnit unit) {
        JavaClass owner = unit.getOwner();
        members.add(key(owner, unit.getName()));
        if (unit.isMethod()) {
            owner.getAllClassesSelfIsAssignableTo().stream()
                    .filter(above -> game.contain(above.getName()))
                    .forEach(above -> members.add(key(above, unit.getName())));
            owner.getAllSubclasses().forEach(below -> members.add(key(below, unit.getName())));
        }
    }

    private static String key(JavaClass owner, String name) {
        return owner.getName() + "#" + name;
    }
}
