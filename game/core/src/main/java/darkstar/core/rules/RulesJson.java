package darkstar.core.rules;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import darkstar.core.content.ArenaPlan;
import darkstar.core.content.BadInputException;
import darkstar.core.content.TextSanitiser;
import java.math.BigDecimal;
import java.util.List;

/** Rules as JSON, in the shape of a rules file with every value resolved. */
public final class RulesJson {
    private RulesJson() {}

    public static ObjectNode write(Rules rules) {
        RuleValues sheet = RuleValues.of(rules);
        ObjectNode json = JsonNodeFactory.instance.objectNode();
        json.put("extends", RulesReader.ROOT_PRESET).put("name", rules.name()).put("about", rules.about());
        for (RuleDeclaration key : RuleDeclaration.ALL) {
            ObjectNode table = json.withObjectProperty(key.table());
            if (key.kind() == RuleDeclaration.Kind.SWITCH) {
                table.put(key.key(), sheet.get(key) != 0);
            } else {
                table.set(key.key(), DecimalNode.valueOf(new BigDecimal(key.format(sheet.get(key)))));
            }
        }
        json.withObjectProperty(ArenaKindRule.TABLE)
                .put(ArenaKindRule.KEY, rules.arena().kind());
        for (WeaponListRule list : WeaponListRule.values()) {
            sheet.weapons(list)
                    .forEach(json.withObjectProperty(WeaponListRule.TABLE).putArray(list.key())::add);
        }
        return json;
    }

    /** Reads rules without any preset, so that changing a preset cannot change a saved match. */
    public static Rules read(JsonNode json) throws BadInputException {
        RuleValues sheet = new RuleValues();
        for (RuleDeclaration key : RuleDeclaration.ALL) {
            JsonNode value = json.path(key.table()).path(key.key());
            if (value.isMissingNode() && !Double.isNaN(key.formerly())) {
                sheet.set(key, key.formerly());
            } else {
                sheet.set(
                        key,
                        key.accept(
                                value.isBoolean()
                                        ? (Object) value.booleanValue()
                                        : value.isNumber() ? value.numberValue() : value));
            }
        }
        sheet.setArenaKind(TextSanitiser.shorten(
                json.path(ArenaKindRule.TABLE).path(ArenaKindRule.KEY).asText(ArenaPlan.CLASSIC),
                RulesFile.LONGEST_ABOUT));
        for (WeaponListRule list : WeaponListRule.values()) {
            sheet.setWeapons(list, list.read(json));
        }
        List<RuleConflict> conflicts = RuleConflict.in(sheet);
        if (!conflicts.isEmpty()) {
            throw new BadInputException(conflicts.get(0).message());
        }
        return sheet.toRules(
                TextSanitiser.shorten(json.path("name").asText(), RulesFile.LONGEST_NAME),
                TextSanitiser.shorten(json.path("about").asText(), RulesFile.LONGEST_ABOUT));
    }
}
