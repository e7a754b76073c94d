package darkstar.tests.architecture.violations.core.physics;

import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Each method reads a clock, a hash order or outside randomness. */
public final class Unrepeatable {
    long clock() {
        return System.nanoTime();
    }

    LongSupplier clockReference() {
        return System::currentTimeMillis;
    }

    Supplier<Object> instantReference() {
        return Instant::now;
    }

    double random() {
        return Math.random();
    }

    DoubleSupplier strictRandomReference() {
        return StrictMath::random;
    }

    Supplier<Object> randomConstructorReference() {
        return Random::new;
    }

    Supplier<Object> hashMapConstructorReference() {
        return HashMap::new;
    }

    Function<List<String>, Object> setReference() {
        return Set::copyOf;
    }

    Object collector() {
        return Collectors.toUnmodifiableSet();
    }

    void shuffle(List<String> items) {
        Collections.shuffle(items);
    }

    Object parallel(List<String> items) {
        return items.parallelStream().findAny();
    }

    int identity(Object thing) {
        return System.identityHashCode(thing);
    }
}
