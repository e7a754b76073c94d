package darkstar.tests;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;

/** A command's exit code, standard output and standard error. */
record CommandResult(int code, String out, String err) {
    JsonNode json() throws IOException {
        return new ObjectMapper().readTree(out);
    }
}
