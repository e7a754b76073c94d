package darkstar.core.stage;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import darkstar.core.content.Asset;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.FileErrorText;
import darkstar.core.content.Json;
import darkstar.core.content.Manifest;
import darkstar.core.content.MatchContent;
import darkstar.core.content.TextSanitiser;
import darkstar.danmaku.lua.LuaData;
import darkstar.danmaku.pattern.PatternException;
import darkstar.danmaku.source.PatternFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A stage's Lua source. {@code label} is its name in messages. */
public record StageScript(String label, String source) {
    private static final String VERBS = verbs();

    public static StageScript read(Path path) throws BadInputException {
        try (InputStream file = Files.newInputStream(path)) {
            return read(path.toString(), file);
        } catch (IOException e) {
            throw new BadInputException(
                    TextSanitiser.oneLine(path.toString()) + ": can't be read (" + FileErrorText.describe(e)
                            + "); give the path of a stage's Lua file",
                    e);
        }
    }

    /** The built-in stage, The Gauntlet. */
    public static StageScript of(Content content) throws BadInputException {
        return of(content.all(Manifest::stages).get(0));
    }

    public static StageScript of(Asset file) throws BadInputException {
        return new StageScript(file.label(), file.text());
    }

    /** {@code choices} holds an index for each option, in order. Options beyond the list take their defaults. */
    public Stage compile(List<Integer> choices) throws BadInputException {
        try {
            JsonNode json = LuaData.of(VERBS, source, choices);
            if (json.findValues("bytes").stream().mapToLong(JsonNode::asLong).sum() > MatchContent.MOST_BYTES
                    || json.toString().length() > MatchContent.MOST_BYTES) {
                throw new PatternException(
                        "the compiled stage is over " + (MatchContent.MOST_BYTES >> 20) + " MB; shorten it");
            }
            return Json.MAPPER.convertValue(json, Stage.class);
        } catch (PatternException e) {
            throw new BadInputException(e.in(label), e);
        }
    }

    /** The stage with its defaults, and then with each other choice of one option. Every mixture of them could be thousands. */
    public List<Stage> compileEachChoice() throws BadInputException {
        Stage usual = compile(List.of());
        List<Stage> stages = new ArrayList<>(List.of(usual));
        List<Stage.Option> options = usual.options();
        for (int i = 0; i < options.size(); i++) {
            List<Integer> choices =
                    new ArrayList<>(options.stream().map(Stage.Option::chosen).toList());
            for (int choice = 0; choice < options.get(i).choices().size(); choice++) {
                if (choice != options.get(i).chosen()) {
                    choices.set(i, choice);
                    stages.add(compile(choices));
                }
            }
        }
        return stages;
    }

    private static StageScript read(String label, InputStream file) throws IOException, BadInputException {
        try {
            return new StageScript(label, PatternFiles.text(file));
        } catch (PatternException e) {
            throw new BadInputException(e.in(label), e);
        }
    }

    private static String verbs() {
        try (InputStream file = requireNonNull(StageScript.class.getResourceAsStream("verbs.lua"))) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
