package darkstar.client.storage;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.InvalidFormatException;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import darkstar.core.content.TextSanitiser;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Collectors;

/** What is wrong with a JSON file, without the parser's talk of classes. */
final class JsonFaultText {
    private static final int LONGEST_CAUSE = 100;

    private JsonFaultText() {}

    /** Starts with a space, or is empty if the place is not known. */
    static String place(JacksonException fault) {
        if (fault instanceof JsonMappingException mapping && !mapping.getPath().isEmpty()) {
            return mapping.getPath().stream()
                    .map(JsonMappingException.Reference::getFieldName)
                    .filter(Objects::nonNull)
                    .collect(Collectors.joining(".", " in ", ""));
        }
        JsonLocation at = fault.getLocation();
        return at == null || at.getLineNr() < 1 || at.getColumnNr() < 1
                ? ""
                : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
    }

    static String cause(JacksonException fault) {
        if (fault instanceof InvalidFormatException wrong) {
            return "it must be " + kindOf(wrong.getTargetType());
        }
        if (fault.getCause() instanceof IllegalArgumentException wrong) {
            return TextSanitiser.shorten(String.valueOf(wrong.getMessage()), LONGEST_CAUSE);
        }
        if (fault instanceof JsonEOFException || fault.getCause() instanceof JsonEOFException) {
            return "it is cut short";
        }
        // Jackson has no class for either of these.
        String message = String.valueOf(fault.getOriginalMessage());
        if (message.startsWith("Invalid UTF-8")) {
            return "it is not UTF-8 text, so save it as UTF-8";
        }
        if (message.startsWith("No content")) {
            return "it is empty";
        }
        return fault instanceof JsonMappingException mapping
                        && (!mapping.getPath().isEmpty() || fault instanceof ValueInstantiationException)
                ? "a value is missing, or of the wrong kind"
                : "it is not plain JSON, which has no comments and no comma after a last item";
    }

    private static String kindOf(Class<?> type) {
        if (type.isEnum()) {
            return "one of " + Arrays.toString(type.getEnumConstants());
        }
        return switch (type.getSimpleName()) {
            case "int", "long" -> "a whole number";
            case "float", "Double" -> "a number";
            case "boolean" -> "true or false";
            default -> "another kind of value";
        };
    }
}
