package darkstar.core.save;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import darkstar.core.content.AbsentInOlderSaves;
import darkstar.core.match.Command;
import darkstar.core.state.Keyframe;
import darkstar.danmaku.math.Vec3;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/**
 * Every hash covers the fields that a release wrote, by name and in order, so those may never change. Any other field
 * must be able to stay out of the hash: mark it {@link AbsentInOlderSaves}, and do not add it here until it has been released.
 */
class ReleasedFieldsTest {
    private static final String AIM = "aim(yaw pitch power)";

    private static final String KEYFRAME = "simulation turn active ticks star(radius arenaRadius pulses quietTurns) "
            + "pilots(position " + AIM + " hull fuel scrap upgrades barrages carriers(barrage direction) "
            + "trails(origin " + AIM + " ticks ending end miss(at gap right above beyond)) "
            + "tally(shots hits damage bulletDamage grazes salvage)) "
            + "rocks(serial position radius large orbit) scrap(serial position value) nextSerial "
            + "recap(shots hits damage pulse pulseDamage)";

    /** The nullable records of a keyframe, whose own fields are hashed whenever the record is there. */
    private static final Map<String, String> OPTIONAL_PARTS =
            Map.of("outcome", "implosion", "run", "score power drones bonus");

    private static final Map<String, String> COMMANDS = Map.of(
            "begin", "",
            "fly", "thrust ticks",
            "wait", "ticks",
            "aim", AIM,
            "fire", AIM,
            "buy", "upgrade",
            "stock", "barrage",
            "trigger", "held",
            "end", "");

    private static final String ADVICE = "the fields that are always hashed; mark a new one @AbsentInOlderSaves";

    @Test
    void aKeyframeAlwaysHashesJustTheReleasedFields() {
        assertThat(alwaysHashed(Keyframe.class)).as(ADVICE).isEqualTo(KEYFRAME);
        assertThat(Stream.of(Keyframe.class.getRecordComponents())
                        .filter(part -> OPTIONAL_PARTS.containsKey(part.getName())))
                .hasSize(OPTIONAL_PARTS.size())
                .allSatisfy(part -> assertThat(alwaysHashed(part.getType()))
                        .as(ADVICE)
                        .isEqualTo(OPTIONAL_PARTS.get(part.getName())));
        assertThat(Vec3.class.getRecordComponents())
                .extracting(RecordComponent::getName)
                .containsExactly("x", "y", "z");
    }

    @Test
    void aReleasedCommandAlwaysHashesJustTheReleasedFields() {
        assertThat(Stream.of(Command.class.getAnnotation(JsonSubTypes.class).value())
                        .filter(kind -> COMMANDS.containsKey(kind.name())))
                .hasSize(COMMANDS.size())
                .allSatisfy(kind ->
                        assertThat(alwaysHashed(kind.value())).as(ADVICE).isEqualTo(COMMANDS.get(kind.name())));
    }

    @Test
    void everyFieldHasATypeThatHashesAlikeEverywhereAndReadsBack() {
        assertThat(unsavable(Keyframe.class)).isEmpty();
        assertThat(unsavable(Command.class)).isEmpty();
    }

    record Inner(
            int old,
            int forgotten,
            @AbsentInOlderSaves int marked,
            @Nullable String optional) {}

    record Outer(List<Inner> inner) {}

    record Faulty(
            Map<String, String> map,
            double wide,
            @AbsentInOlderSaves String noDefault,
            @Nullable List<String> readsAsEmpty) {}

    @Test
    void theChecksNoticeAnUnmarkedFieldAtDepthAndAnUnsavableType() {
        assertThat(alwaysHashed(Outer.class)).isEqualTo("inner(old forgotten)");
        assertThat(unsavable(Faulty.class))
                .containsExactly("Faulty.map", "Faulty.wide", "Faulty.noDefault", "Faulty.readsAsEmpty");
    }

    /** The names of the fields that no value keeps out of the hash, with those of nested records in brackets. */
    private static String alwaysHashed(Class<?> record) {
        List<String> names = new ArrayList<>();
        for (RecordComponent field : record.getRecordComponents()) {
            Class<?> type = elementType(field.getGenericType());
            if (!isNullable(field) && !field.isAnnotationPresent(AbsentInOlderSaves.class)) {
                names.add(field.getName()
                        + (type.isRecord() && type != Vec3.class ? "(" + alwaysHashed(type) + ")" : ""));
            }
        }
        return String.join(" ", names);
    }

    /** A double is unsavable because it is hashed by its digits, which differ between JDKs. */
    private static List<String> unsavable(Class<?> owner) {
        if (!owner.isRecord()) {
            return Stream.of(owner.getPermittedSubclasses())
                    .flatMap(kind -> unsavable(kind).stream())
                    .toList();
        }
        List<String> found = new ArrayList<>();
        for (RecordComponent field : owner.getRecordComponents()) {
            Class<?> type = elementType(field.getGenericType());
            boolean list = field.getType() == List.class;
            boolean nested = !type.isEnum() && (type.isRecord() || type.isSealed());
            boolean plain = type.isEnum() || type.getSimpleName().matches("(?i)int|Integer|long|float|boolean|String");
            boolean hasDefault = list || type.isPrimitive() || isNullable(field);
            if (!(nested || plain)
                    || (list && isNullable(field))
                    || (field.isAnnotationPresent(AbsentInOlderSaves.class) && !hasDefault)) {
                found.add(owner.getSimpleName() + "." + field.getName());
            } else if (nested && type != owner) {
                found.addAll(unsavable(type));
            }
        }
        return found;
    }

    private static boolean isNullable(RecordComponent field) {
        return field.getAnnotatedType().isAnnotationPresent(Nullable.class);
    }

    private static Class<?> elementType(Type type) {
        if (type instanceof ParameterizedType generic) {
            return generic.getRawType() == List.class
                    ? elementType(generic.getActualTypeArguments()[0])
                    : (Class<?>) generic.getRawType();
        }
        return (Class<?>) type;
    }
}
