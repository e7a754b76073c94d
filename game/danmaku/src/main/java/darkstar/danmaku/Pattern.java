package darkstar.danmaku;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A program that fires bullets. It is plain data: it can be stored, and it reaches nothing but its own bullets. */
public final class Pattern {
    final List<Step> steps;
    final int variables;

    /** The most blocks that can be open at once. */
    final int depth;

    private final JsonNode source;

    Pattern(List<Step> steps, int variables, int depth, JsonNode source) {
        this.steps = steps;
        this.variables = variables;
        this.depth = depth;
        this.source = source;
    }

    /** Reads the form that {@code docs/patterns.md} describes. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Pattern fromJson(JsonNode json) throws PatternException {
        return new PatternCompiler().compile(json.deepCopy());
    }

    @JsonValue
    public JsonNode toJson() {
        return source.deepCopy();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Pattern pattern && source.equals(pattern.source);
    }

    @Override
    public int hashCode() {
        return source.hashCode();
    }
}
