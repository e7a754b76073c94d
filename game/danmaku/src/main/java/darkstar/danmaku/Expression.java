package darkstar.danmaku;

/** A number that is worked out as the pattern runs. */
@FunctionalInterface
interface Expression {
    /** Far beyond any arena, and small enough that its square is still a float. */
    float LARGEST = 1e6f;

    float in(Scope scope);

    /** The value within the given bounds, with 0 for the result of a meaningless sum such as 0/0. */
    default float within(Scope scope, float low, float high) {
        float value = in(scope);
        return Math.max(low, Math.min(high, Float.isNaN(value) ? 0 : value));
    }

    default float finite(Scope scope) {
        return within(scope, -LARGEST, LARGEST);
    }
}
