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
import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.PatternException;
import darkstar.danmaku.source.PatternFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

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
        return Json.MAPPER.convertValue(run(choices).data(), Stage.class);
    }

    /** What the script asks for that has no effect, with any choice of one option. {@code ofVolley} adds those of each volley of the usual stage. */
    public List<String> warnings(Function<Pattern, List<String>> ofVolley) throws BadInputException {
        LuaData.Result usual = run(List.of());
        Set<String> warnings = new LinkedHashSet<>();
        usual.warnings().forEach(warning -> warnings.add(warning.in(label)));
        for (List<Integer> choices : otherChoices(Json.MAPPER.convertValue(usual.data(), Stage.class))) {
            run(choices).warnings().forEach(warning -> warnings.add(warning.in(label)));
        }
        usual.patterns().forEach(volley -> warnings.addAll(ofVolley.apply(volley)));
        return List.copyOf(warnings);
    }

    private LuaData.Result run(List<Integer> choices) throws BadInputException {
        try {
            LuaData.Result result = LuaData.of(VERBS, source, choices);
            JsonNode json = result.data();
            if (json.findValues("bytes").stream().mapToLong(JsonNode::asLong).sum() > MatchContent.MOST_BYTES
                    || json.toString().length() > MatchContent.MOST_BYTES) {
                throw new PatternException(
                        "the compiled stage is over " + (MatchContent.MOST_BYTES >> 20) + " MB; shorten it");
            }
            return result;
        } catch (PatternException e) {
            throw new BadInputException(e.withLineIn(label), e);
        }
    }

    /** The stage with its defaults, and then with each other choice of one option. Every mixture of them could be thousands. */
    public List<Stage> compileEachChoice() throws BadInputException {
        Stage usual = compile(List.of());
        List<Stage> stages = new ArrayList<>(List.of(usual));
        for (List<Integer> choices : otherChoices(usual)) {
            stages.add(compile(choices));
        }
        return stages;
    }

    private static List<List<Integer>> otherChoices(Stage usual) {
        List<List<Integer>> others = new ArrayList<>();
        List<Stage.Option> options = usual.options();
        for (int i = 0; i < options.size(); i++) {
            List<Integer> choices =
                    new ArrayList<>(options.stream().map(Stage.Option::chosen).toList());
            for (int choice = 0; choice < options.get(i).choices().size(); choice++) {
                if (choice != options.get(i).chosen()) {
                    choices.set(i, choice);
                    others.add(List.copyOf(choices));
                }
            }
        }
        return others;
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
