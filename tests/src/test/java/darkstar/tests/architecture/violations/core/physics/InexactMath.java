package darkstar.tests.architecture.violations.core.physics;

import java.util.function.DoubleUnaryOperator;
import java.util.function.Supplier;
import org.joml.Vector3f;

/** Each method breaks the rule of exact mathematics, in a package that no rule lists. */
public final class InexactMath {
    double call(double x) {
        return Math.sin(x);
    }

    DoubleUnaryOperator reference() {
        return Math::sin;
    }

    DoubleUnaryOperator lambda() {
        return x -> Math.pow(x, 3);
    }

    double strictMath(double x) {
        return StrictMath.cos(x);
    }

    float jomlMath(float x) {
        return org.joml.Math.sin(x);
    }

    Supplier<Object> jomlConstructorReference() {
        return Vector3f::new;
    }
}
