package darkstar.client.play;

import darkstar.client.ui.EnglishText;
import darkstar.client.ui.MunitionDisplay;
import darkstar.core.content.Weapon;
import darkstar.core.match.Event;
import darkstar.core.match.Setup;
import darkstar.core.save.Playback;
import darkstar.core.save.RecordedTurn;
import darkstar.core.state.Device;
import darkstar.core.state.ShotRecord;
import darkstar.core.state.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a pilot fired, bought, left behind and took in a turn. It plays the recorded turn again, so it holds after a resume too. */
final class TurnActionLog {
    private final Setup setup;
    private final Side pilot;
    private final List<Event> events = new ArrayList<>();

    TurnActionLog(Setup setup, RecordedTurn turn) {
        this.setup = setup;
        pilot = turn.start().active();
        Playback playback = new Playback(setup, turn);
        playback.match().listen(events::add);
        playback.runTo(Integer.MAX_VALUE);
    }

    /** Such as "Nova and 2 shells", carriers aside. It is empty unless a weapon was fired. */
    String weaponsFired() {
        List<Event.Fired> shots =
                all(Event.Fired.class).filter(shot -> !shot.carrier()).toList();
        List<String> names = tally(
                shots.stream().filter(shot -> shot.weapon() != null).map(shot -> MunitionDisplay.name(shot.weapon())));
        long shells = shots.stream().filter(shot -> shot.weapon() == null).count();
        if (!names.isEmpty() && shells > 0) {
            names.add(some(shells, "shell"));
        }
        return EnglishText.list(names);
    }

    /** The hull that the pilot's rival lost to shells and blasts. */
    int damageDealt() {
        return all(Event.Damaged.class)
                .filter(blow -> blow.side() != pilot)
                .mapToInt(Event.Damaged::hull)
                .sum();
    }

    /** Sentences for the pilot's rival, on all but the shots themselves. */
    List<String> sentences() {
        List<String> sentences = new ArrayList<>();
        List<String> tricks = all(Event.TrickShot.class)
                .flatMap(shot -> shot.tricks().stream())
                .distinct()
                .map(trick -> trick.title)
                .toList();
        if (!tricks.isEmpty()) {
            sentences.add("Tricks added to the damage: " + String.join(", ", tricks) + ".");
        }
        List<String> deeds =
                Stream.of(blows(), devices(), gains()).flatMap(List::stream).toList();
        if (!deeds.isEmpty()) {
            sentences.add("They " + EnglishText.list(deeds) + ".");
        }
        List<String> purchases = tally(all(Event.Bought.class).flatMap(this::eachRound));
        if (!purchases.isEmpty()) {
            sentences.add("They bought " + EnglishText.list(purchases) + ".");
        }
        return sentences;
    }

    /** A purchase's name, once for each round that it gives, since the shop's "×2" counts rounds too. */
    private Stream<String> eachRound(Event.Bought bought) {
        int rounds = setup.weapon(bought.item()).map(Weapon::rounds).orElse(1);
        return Collections.nCopies(rounds, MunitionDisplay.bought(bought, setup)).stream();
    }

    private List<String> blows() {
        List<String> deeds = new ArrayList<>();
        if (all(Event.ShieldChanged.class).anyMatch(shield -> shield.side() != pilot && !shield.raised())) {
            deeds.add("broke your shield");
        }
        // Every hit knocks a ship aside, which is no news.
        all(Event.Thrown.class)
                .filter(thrown -> thrown.side() != pilot)
                .map(thrown -> Math.round(thrown.from().distance(thrown.to())))
                .filter(distance -> distance > setup.rules().shell().knockback() + 1)
                .reduce(Integer::sum)
                .ifPresent(distance -> deeds.add("threw your ship " + distance + " units"));
        int scrap = all(Event.Stolen.class)
                .filter(theft -> theft.thief() == pilot)
                .mapToInt(Event.Stolen::scrap)
                .sum();
        int fuel = all(Event.Stolen.class)
                .filter(theft -> theft.thief() == pilot)
                .mapToInt(Event.Stolen::fuel)
                .sum();
        if (scrap + fuel > 0) {
            deeds.add("stole " + scrap + " scrap and " + fuel + " fuel");
        }
        long armed = all(Event.ShotEnded.class)
                .filter(shot -> shot.trail().ending() == ShotRecord.Ending.ARMED)
                .count();
        long lost = all(Event.Fired.class).filter(Event.Fired::carrier).count() - armed;
        // With no other shot, the card opens with the planting.
        if (armed > 0 && all(Event.Fired.class).anyMatch(shot -> !shot.carrier())) {
            deeds.add("planted " + some(armed, "barrage"));
        }
        if (lost > 0) {
            deeds.add("missed with " + some(lost, "barrage"));
        }
        int ownHull = all(Event.Damaged.class)
                .filter(blow -> blow.side() == pilot && blow.harm() == Event.Harm.SHELL)
                .mapToInt(Event.Damaged::hull)
                .sum();
        if (ownHull > 0) {
            deeds.add("lost " + ownHull + " hull of their own to shells");
        }
        return deeds;
    }

    private List<String> devices() {
        List<String> deeds = new ArrayList<>();
        for (Device.Kind kind : Device.Kind.values()) {
            long placed = all(Event.DevicePlaced.class)
                    .filter(event -> event.device().kind() == kind)
                    .count();
            long ended = all(Event.DeviceEnded.class)
                    .filter(event -> event.device().kind() == kind && !event.replaced())
                    .count();
            if (placed > 0) {
                deeds.add((kind == Device.Kind.MINE ? "laid " : "opened ") + some(placed, kind.toString()));
            }
            if (ended > 0) {
                deeds.add((kind == Device.Kind.MINE ? "set off " : "destroyed ") + some(ended, kind.toString()));
            }
        }
        if (all(Event.ShieldChanged.class).anyMatch(shield -> shield.side() == pilot && shield.raised())) {
            deeds.add("raised a shield");
        }
        return deeds;
    }

    private List<String> gains() {
        List<String> deeds = new ArrayList<>();
        all(Event.CrateClaimed.class)
                .forEach(crate -> deeds.add("took " + MunitionDisplay.name(crate.weapon()) + " from the crate"));
        if (all(Event.Jumped.class).anyMatch(jump -> jump.side() == pilot)) {
            deeds.add("jumped to a new place");
        }
        if (all(Event.Bombed.class).findAny().isPresent()) {
            deeds.add("used their bomb");
        }
        return deeds;
    }

    private <T extends Event> Stream<T> all(Class<T> kind) {
        return events.stream().filter(kind::isInstance).map(kind::cast);
    }

    private static String some(long count, String noun) {
        return count == 1 ? "a " + noun : EnglishText.count(count, noun);
    }

    /** Each name once, with its count if it came more often. */
    private static List<String> tally(Stream<String> names) {
        List<String> tally = new ArrayList<>();
        names.collect(Collectors.groupingBy(name -> name, LinkedHashMap::new, Collectors.counting()))
                .forEach((name, count) -> tally.add(count > 1 ? name + " ×" + count : name));
        return tally;
    }
}
