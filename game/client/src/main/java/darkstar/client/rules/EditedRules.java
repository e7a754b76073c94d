package darkstar.client.rules;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import darkstar.client.pilots.LastSetup;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Content;
import darkstar.core.content.Manifest;
import darkstar.core.content.TextSanitiser;
import darkstar.core.content.Weapon;
import darkstar.core.rules.ArenaKindRule;
import darkstar.core.rules.RuleConflict;
import darkstar.core.rules.RuleDeclaration;
import darkstar.core.rules.RuleValues;
import darkstar.core.rules.Rules;
import darkstar.core.rules.RulesFolder;
import darkstar.core.rules.WeaponListRule;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** The rules being chosen: a preset or a file as the base, and changes on top of it. */
public final class EditedRules {
    /** Starts the name of rules that were changed and not saved. */
    static final String CHANGED = "Changed ";

    private final Content content;
    private final RulesFolder folder;
    private final List<RulesSource> bases = new ArrayList<>();

    /** What the players have set. It carries over to another base, even past one that happens to say the same. */
    private final Map<RuleDeclaration, Double> agreed = new LinkedHashMap<>();

    private final Map<WeaponListRule, List<String>> agreedWeapons = new EnumMap<>(WeaponListRule.class);

    /** The arena that the players have set, or null for the base's. */
    private @Nullable String agreedArena;

    private RulesSource chosen;

    /** The last base that was valid. */
    private RulesSource valid;

    /** The sheets and the summary are null until asked for after a change, since a frame reads them many times. */
    private @Nullable RuleValues original;

    private @Nullable RuleValues values;
    private @Nullable RulesDifference difference;

    /** Starts from the rules of an earlier setup. What has gone since is left out, and rules that cannot be read give way to standard. */
    public EditedRules(Content content, RulesFolder folder, LastSetup last) {
        this.content = content;
        this.folder = folder;
        RulesSource remembered = RulesSource.read(content, idOf(last.rules()));
        valid = remembered.rules() != null ? remembered : RulesSource.read(content, LastSetup.USUAL.rules());
        chosen = remembered.rules() != null || new File(remembered.id()).isFile() ? remembered : valid;
        last.changes()
                .forEach((path, value) -> RuleDeclaration.named(path)
                        .filter(key -> key.allows(value))
                        .ifPresent(key -> agreed.put(key, value)));
        for (WeaponListRule list : WeaponListRule.values()) {
            Optional.ofNullable(last.weapons().get(list.key())).ifPresent(ids -> agreedWeapons.put(list, ids));
        }
        agreedArena = last.arena().isEmpty() ? null : last.arena();
    }

    /** A setup with these rules in place of its own. */
    public LastSetup rememberedIn(LastSetup setup) {
        Map<String, Double> changes = new TreeMap<>();
        agreed.forEach((key, value) -> changes.put(
                key.path(),
                Double.valueOf(key.kind() == RuleDeclaration.Kind.SWITCH ? value.toString() : key.format(value))));
        Map<String, List<String>> weapons = new TreeMap<>();
        agreedWeapons.forEach((list, ids) -> weapons.put(list.key(), ids));
        String id = chosen.id().startsWith(folder.folder() + File.separator)
                ? FilenameUtils.getName(chosen.id())
                : chosen.id();
        return new LastSetup(
                setup.p1(),
                setup.p2(),
                id,
                changes,
                requireNonNullElse(agreedArena, ""),
                weapons,
                setup.barrages(),
                setup.taunt(),
                setup.seed());
    }

    /** Makes a preset or a file the base, with no changes. */
    public void choose(String presetOrFile) {
        resetAll();
        rebase(RulesSource.read(
                content,
                content.presets().contains(presetOrFile) ? presetOrFile : new File(presetOrFile).getAbsolutePath()));
    }

    /** Reads the presets and the player's files afresh, keeping the choice and its changes. */
    public void rescan() {
        bases.clear();
        bases.addAll(RulesSource.all(content, folder));
        if (bases.stream().noneMatch(base -> base.id().equals(chosen.id()))) {
            bases.add(RulesSource.read(content, chosen.id()));
        }
        rebase(bases.stream()
                .filter(base -> base.id().equals(chosen.id()))
                .findFirst()
                .orElseThrow());
    }

    /** Moves to a neighbouring base. Call {@link #rescan} first. */
    public void stepBase(int step) {
        rebase(bases.get(Math.floorMod(bases.indexOf(chosen) + step, bases.size())));
    }

    public String baseName() {
        return chosen.label();
    }

    public String about() {
        return TextSanitiser.oneLine(base().about());
    }

    /** Why the chosen file cannot be used, if it cannot. */
    public Optional<BadInputException> fileProblem() {
        return Optional.ofNullable(chosen.problem());
    }

    /** The rules as they stand. Change them only through {@link #edit}. */
    RuleValues values() {
        if (values == null) {
            RuleValues sheet = RuleValues.of(base());
            agreed.forEach(sheet::set);
            List<String> known = weapons().stream().map(Weapon::id).toList();
            agreedWeapons.forEach((list, ids) ->
                    sheet.setWeapons(list, ids.stream().filter(known::contains).toList()));
            boolean arenaKnown =
                    agreedArena != null && ArenaKindRule.choices(content).contains(agreedArena);
            values = sheet.setArenaKind(
                    agreedArena == null ? sheet.arenaKind() : arenaKnown ? agreedArena : ArenaPlan.RANDOM);
        }
        return values;
    }

    /** The base's rules. */
    RuleValues original() {
        if (original == null) {
            original = RuleValues.of(base());
        }
        return original;
    }

    /** Changes any of the rules. One that is set back to the base's value no longer counts as agreed. */
    void edit(Consumer<RuleValues> change) {
        RuleValues before = values();
        RuleValues after = before.copy();
        change.accept(after);
        for (RuleDeclaration key : after.differencesFrom(before)) {
            agreed.compute(key, (same, old) -> after.get(key) == original().get(key) ? null : after.get(key));
        }
        for (WeaponListRule list : WeaponListRule.values()) {
            if (!after.weapons(list).equals(before.weapons(list))) {
                agreedWeapons.compute(
                        list,
                        (same, old) ->
                                after.weapons(list).equals(original().weapons(list)) ? null : after.weapons(list));
            }
        }
        if (!after.arenaKind().equals(before.arenaKind())) {
            agreedArena = after.arenaKind().equals(original().arenaKind()) ? null : after.arenaKind();
        }
        forgetSheets();
    }

    List<Weapon> weapons() {
        return content.all(Manifest::weapons);
    }

    List<RuleChoice> choices() {
        return RuleChoices.all(content);
    }

    /** The value of {@code arena.kind}. */
    public String arenaKind() {
        return values().arenaKind();
    }

    /** The same, as it is shown. */
    public String arenaChoice() {
        return RuleChoices.arena(content).shown(values());
    }

    public void stepArena(int step) {
        step(RuleChoices.arena(content), step);
    }

    void step(RuleChoice choice, int step) {
        edit(sheet -> choice.step(sheet, original(), step));
    }

    void resetAll() {
        agreedArena = null;
        agreed.clear();
        agreedWeapons.clear();
        forgetSheets();
    }

    /** Each contradiction among the rules, in words. */
    public List<String> conflicts() {
        return RuleConflict.in(values()).stream().map(RuleWords::conflict).toList();
    }

    /** Whether anything but the arena differs from the base. */
    public boolean isChanged() {
        return !values().copy().setArenaKind(original().arenaKind()).isSameAs(original());
    }

    /** How the rules differ from the base, or if they do not, how the base differs from what it extends. */
    public RulesDifference difference() {
        if (difference == null) {
            Rules from = isChanged() ? base() : valid.parent(content).orElse(base());
            difference = RulesDifference.between(from, values(), content);
        }
        return difference;
    }

    /** The rules as they stand, or the base's while they are in conflict. Another arena alone keeps their name. */
    public Rules rules() {
        return isChanged() && conflicts().isEmpty()
                ? values().toRules(TextSanitiser.shorten(CHANGED + base().name(), 60), "")
                : base().inArena(arenaKind());
    }

    boolean isNameTaken(String name) {
        return Files.exists(folder.pathFor(name));
    }

    /** Writes the rules to the player's folder, and makes them the base. */
    Path saveAs(String name) throws BadInputException {
        Path file = folder.save(values().toRules(TextSanitiser.oneLine(name), ""), content);
        choose(file.toString());
        rescan();
        return file;
    }

    private String idOf(String remembered) {
        return content.presets().contains(remembered) || new File(remembered).isAbsolute()
                ? remembered
                : folder.folder() + File.separator + remembered;
    }

    private Rules base() {
        return requireNonNull(valid.rules());
    }

    private void rebase(RulesSource next) {
        chosen = next;
        valid = next.rules() == null ? valid : next;
        forgetSheets();
    }

    private void forgetSheets() {
        original = null;
        values = null;
        difference = null;
    }
}
