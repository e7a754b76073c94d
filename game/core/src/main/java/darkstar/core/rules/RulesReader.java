package darkstar.core.rules;

import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.FileErrorText;
import darkstar.core.content.Manifest;
import darkstar.core.content.TextSanitiser;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds rules by a preset's name or a file's path, and resolves what they extend. */
public final class RulesReader {
    public static final String ROOT_PRESET = "classic";
    private static final int MAX_CHAIN = 16;

    private final Content content;

    public RulesReader(Content content) {
        this.content = content;
    }

    /** The root preset. A fault in it is a broken build, not bad input. */
    public Rules classic() {
        return Content.trusting(() -> read(ROOT_PRESET));
    }

    /** The preset that New match opens with, and that the lessons teach. */
    public Rules standard() {
        return Content.trusting(() -> read("standard"));
    }

    /** A preset's name wins over a file of the same name. The refusal lists every problem found. */
    public Rules read(String presetOrFile) throws BadInputException {
        return resolve(chainFrom(presetOrFile));
    }

    /** The rules that a preset or a file extends. The root preset extends itself. */
    public Rules readParent(String presetOrFile) throws BadInputException {
        List<RulesFile> chain = chainFrom(presetOrFile);
        return resolve(chain.subList(Math.min(1, chain.size() - 1), chain.size()));
    }

    /** A file, and then each one that it extends in turn, down to the root preset. */
    private List<RulesFile> chainFrom(String presetOrFile) throws BadInputException {
        List<RulesFile> chain = new ArrayList<>(List.of(open(presetOrFile, null)));
        for (RulesFile file = chain.get(0); !file.identity.equals(ROOT_PRESET); ) {
            file = parentOf(file, chain);
            chain.add(file);
        }
        return chain;
    }

    private Rules resolve(List<RulesFile> chain) throws BadInputException {
        RuleValues sheet = new RuleValues();
        for (int i = chain.size() - 1; i >= 0; i--) {
            chain.get(i).applyTo(sheet, content);
        }
        for (RuleConflict conflict : RuleConflict.in(sheet)) {
            // A rule that was refused kept its inherited value, so a conflict with it may not be real.
            if (chain.stream().noneMatch(file -> file.refusedAnyOf(conflict.keys()))) {
                chain.stream()
                        .filter(file -> file.setsAnyOf(conflict.keys()))
                        .findFirst()
                        .orElseThrow()
                        .report(conflict);
            }
        }
        String problems = chain.stream().flatMap(RulesFile::problems).collect(Collectors.joining("\n"));
        if (!problems.isEmpty()) {
            throw new BadInputException(problems);
        }
        return sheet.toRules(chain.get(0).name(), chain.get(0).about());
    }

    /** A parent that can't be read is reported, and the root preset is used instead so that checking can go on. */
    private RulesFile parentOf(RulesFile file, List<RulesFile> chain) throws BadInputException {
        try {
            RulesFile parent = file.path == null ? presetNamedBy(file) : open(file.parent(), file.path);
            if (chain.stream().anyMatch(seen -> seen.identity.equals(parent.identity))) {
                file.reportParent("\"" + file.parent() + "\" leads back here, in a loop; extend a preset instead");
            } else if (chain.size() == MAX_CHAIN) {
                file.reportParent("more than " + MAX_CHAIN + " files extend each other; extend a preset instead");
            } else {
                return parent;
            }
        } catch (BadInputException e) {
            file.reportParent(String.valueOf(e.getMessage()));
        }
        return open(ROOT_PRESET, null);
    }

    /** A preset extends only a preset, so that no pack reads outside itself. Its own pack is searched first. */
    private RulesFile presetNamedBy(RulesFile child) throws BadInputException {
        String sibling = child.identity.substring(0, child.identity.indexOf('/') + 1) + child.parent();
        boolean ownPack = content.presets().contains(sibling) && !sibling.equals(child.identity);
        if (!ownPack && (child.parent().contains("/") || !content.presets().contains(child.parent()))) {
            throw new BadInputException(
                    "\"" + child.parent() + "\", which is no preset of the game or of this pack; name one of those");
        }
        return open(ownPack ? sibling : child.parent(), null);
    }

    private RulesFile open(String name, @Nullable Path namedBy) throws BadInputException {
        try {
            if (name.isEmpty()) {
                throw new NoSuchFileException(name);
            }
            for (Manifest.Preset preset : content.all(Manifest::presets)) {
                if (preset.id().equals(name)) {
                    return RulesFile.preset(preset);
                }
            }
            return RulesFile.at(namedBy == null ? Path.of(name) : namedBy.resolveSibling(name));
        } catch (NoSuchFileException | InvalidPathException e) {
            throw new BadInputException(
                    TextSanitiser.oneLine(name.isEmpty() ? "\"\"" : name)
                            + ": no such preset or file; give a TOML file's path, or one of: "
                            + String.join(", ", content.presets()),
                    e);
        } catch (IOException e) {
            throw new BadInputException(
                    name + ": can't be read (" + FileErrorText.describe(e) + "); give a TOML file that you may read",
                    e);
        }
    }
}
