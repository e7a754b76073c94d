package darkstar.core.save;

import static org.assertj.core.api.Assertions.assertThat;

import darkstar.core.content.AbsentInOlderSaves;
import darkstar.core.content.Json;
import darkstar.core.content.RecordComponentAccess;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AbsentInOlderSavesTest {
    record OldShip(int hull) {}

    record OldState(int turn, List<OldShip> ships) {}

    record NewShip(
            @AbsentInOlderSaves int mineCount,
            int hull,
            @AbsentInOlderSaves float heat,
            @AbsentInOlderSaves boolean cloaked,
            @AbsentInOlderSaves List<String> weapons,
            @AbsentInOlderSaves @Nullable Integer target) {}

    record NewState(int turn, @AbsentInOlderSaves List<NewShip> wrecks, List<NewShip> ships) {}

    private static final OldState OLD = new OldState(3, List.of(new OldShip(0)));
    private static final NewState UNUSED = with(new NewShip(0, 0, 0, false, List.of(), null));

    private static NewState with(NewShip ship) {
        return new NewState(3, List.of(), List.of(ship));
    }

    private static String hash(Record record) {
        return RecordComponentAccess.hash(RecordComponentAccess.leaves(record));
    }

    @Test
    void fieldsAtTheirDefaultsChangeNeitherTheHashNorTheJson() throws Exception {
        assertThat(hash(UNUSED)).isEqualTo(hash(OLD));
        assertThat(Json.write(UNUSED)).isEqualTo(Json.write(OLD)).isEqualTo("{\"turn\":3,\"ships\":[{\"hull\":0}]}");
        assertThat(Json.MAPPER.readValue(Json.write(OLD), NewState.class)).isEqualTo(UNUSED);
    }

    static Stream<NewState> statesThatUseANewField() {
        return Stream.of(
                with(new NewShip(1, 0, 0, false, List.of(), null)),
                with(new NewShip(0, 0, 0.5f, false, List.of(), null)),
                with(new NewShip(0, 0, -0f, false, List.of(), null)),
                with(new NewShip(0, 0, 0, true, List.of(), null)),
                with(new NewShip(0, 0, 0, false, List.of(""), null)),
                with(new NewShip(0, 0, 0, false, List.of(), 0)),
                new NewState(3, UNUSED.ships(), UNUSED.ships()));
    }

    @ParameterizedTest
    @MethodSource("statesThatUseANewField")
    void anyOtherValueIsHashedAndReadBack(NewState state) throws Exception {
        assertThat(hash(state)).isNotEqualTo(hash(OLD));
        assertThat(Json.MAPPER.readValue(Json.write(state), NewState.class)).isEqualTo(state);
    }

    @Test
    void aComparisonNamesTheFieldAndItsDefault() {
        assertThat(StateDifference.betweenRecords(UNUSED, with(new NewShip(2, 0, 0, false, List.of(), null))))
                .contains(new StateDifference("ships[0].mine_count", "0", "2"));
    }
}
