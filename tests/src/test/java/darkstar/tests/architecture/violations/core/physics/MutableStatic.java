package darkstar.tests.architecture.violations.core.physics;

/** Holds state that outlives a match. */
public final class MutableStatic {
    static int count;
}
