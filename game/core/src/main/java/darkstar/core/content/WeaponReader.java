package darkstar.core.content;

import java.util.List;

/** Reads one {@code [[weapon]]} of {@code pack.toml}. */
final class WeaponReader {
    private final TomlFields entry;

    /** The id of each kind of shell, in order. */
    private final List<String> shellIds;

    private int shellsRead;

    private WeaponReader(TomlFields entry) {
        this.entry = entry;
        shellIds = entry.peekEach("shell", "id");
    }

    static Weapon read(String id, TomlFields entry) {
        return new WeaponReader(entry).weapon(id);
    }

    private Weapon weapon(String id) {
        ShellLook look = look(entry, ShellLook.PLAIN);
        List<ShellPlan> shells = entry.each("shell", Weapon.MOST_KINDS_OF_SHELL, shell -> shell(shell, look));
        Weapon weapon = new Weapon(
                id,
                entry.text("name", ManifestReader.LONGEST_NAME, null),
                entry.text("about", ManifestReader.LONGEST_ABOUT, ""),
                entry.whole("hue", 0, 360, 40),
                entry.choice("icon", WeaponSymbol.suiting(shells)),
                entry.text("sound", ShellLook.LONGEST_CUE, "fire"),
                entry.number("cost", Weapon.COSTS, 1),
                entry.whole("rounds", 1, Weapon.MOST_ROUNDS, 2),
                shells);
        if (id.equals(Weapon.PLAIN)) {
            entry.report("id", "\"" + id + "\" is the plain shell's id; choose another");
        }
        if (weapon.shells().isEmpty()) {
            entry.report("shell", "a weapon needs a shell; add [[weapon.shell]] below it");
        } else if (weapon.shellsFrom(0) > Weapon.MOST_SHELLS) {
            entry.report(
                    "name",
                    "one shot of it could lead to over " + Weapon.MOST_SHELLS
                            + " shells; lower a count, or take out a launch");
        }
        return weapon;
    }

    private static ShellLook look(TomlFields fields, ShellLook otherwise) {
        return new ShellLook(
                fields.choice("trail", otherwise.trail()),
                fields.choice("blast", otherwise.blast()),
                fields.text("blast_sound", ShellLook.LONGEST_CUE, otherwise.blastSound()));
    }

    private ShellPlan shell(TomlFields shell, ShellLook weaponsLook) {
        shell.text("id", 40, "");
        ShellPlan.Trigger trigger = new ShellPlan.Trigger(
                shell.flag("press", false),
                shell.number("burst", ShellPlan.BURSTS, 1),
                shell.number("seconds", ShellPlan.SECONDS, ShellPlan.SECONDS.most()));
        ShellPlan plan = new ShellPlan(
                shell.whole("count", 1, ShellPlan.MOST_AT_ONCE, 1),
                shell.number("spread", ShellPlan.SPREADS, 5),
                new ShellPlan.Motion(
                        shell.number("speed", ShellPlan.SPEEDS, 1),
                        shell.number("size", ShellPlan.SIZES, 1),
                        shell.flag("gravity", true),
                        shell.flag("homing", false),
                        shell.whole("bounces", 0, ShellPlan.MOST_DEFLECTIONS, 0),
                        shell.whole("pierces", 0, ShellPlan.MOST_DEFLECTIONS, 0)),
                trigger,
                shell.each("effects", ShellPlan.MOST_EFFECTS, effect -> effect(effect, trigger)),
                look(shell, weaponsLook));
        shellsRead++;
        return plan;
    }

    private WeaponEffect effect(TomlFields effect, ShellPlan.Trigger trigger) {
        WeaponEffect.Kind kind = effect.choice("do", WeaponEffect.Kind.values());
        WeaponEffect.Occasion on =
                kind.actsOnAShip() ? WeaponEffect.Occasion.HIT : effect.choice("on", WeaponEffect.Occasion.END);
        if (on == WeaponEffect.Occasion.PRESS && !trigger.press()) {
            effect.report("on", "this shell takes no press; add press = true to it, or choose another occasion");
        }
        boolean damages = kind == WeaponEffect.Kind.DAMAGE;
        return new WeaponEffect(
                kind,
                on,
                switch (kind) {
                    case DAMAGE, BLAST -> effect.number("amount", kind.amounts(), 1);
                    case PUSH, STEAL -> effect.number("amount", kind.amounts(), 20);
                    case WELL -> effect.number("amount", kind.amounts(), 0.2f);
                    case LAUNCH, BARRAGE, MINE, SHIELD, TELEPORT -> 0;
                },
                kind == WeaponEffect.Kind.BLAST ? effect.number("reach", WeaponEffect.LENGTHS, 20) : 0,
                damages ? effect.number("per_bounce", WeaponEffect.FACTORS, 0) : 0,
                damages ? effect.number("per_lap", WeaponEffect.FACTORS, 0) : 0,
                kind.namesAShell() ? laterShell(effect) : 0,
                kind == WeaponEffect.Kind.BARRAGE ? effect.text("barrage", 81, null) : "");
    }

    /** Naming only later shells rules out loops. */
    private int laterShell(TomlFields effect) {
        String id = effect.text("shell", 40, null);
        int index = shellIds.lastIndexOf(id);
        if (index > shellsRead && index < Weapon.MOST_KINDS_OF_SHELL && !id.isEmpty()) {
            return index;
        }
        if (!id.isEmpty()) {
            effect.report(
                    "shell",
                    "no later shell of this weapon has the id \"" + id
                            + "\"; add one below, since a shell can launch neither itself nor an earlier one");
        }
        return 0;
    }
}
