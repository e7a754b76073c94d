package darkstar.core.rules;

import java.util.List;

/** A complete set of rules. Each nested record is a table of the rules file, and its components are the keys. */
public record Rules(
        String name,
        String about,
        Match match,
        Turn turn,
        Ship ship,
        Shell shell,
        Star star,
        Arena arena,
        Rocks rocks,
        Barrages barrage,
        Flares flare,
        Weapons weapon,
        Prices price,
        Upgrades upgrade,
        Handicap handicap) {

    public record Match(
            @Rule(
                    min = 1,
                    max = 15,
                    formerly = 1,
                    unit = "matches",
                    help = "The length of a series, which ends once it is decided.")
            int bestOf) {}

    public record Turn(
            @Rule(min = 1, max = 20, unit = "shots", help = "Shots in a turn.")
            int shots,

            @Rule(min = 1, max = 20, unit = "shots", help = "The most shots in the match's first turn.")
            int openingShots,

            @Rule(min = 5, max = 600, unit = "s", help = "World time after which a turn ends itself.")
            int seconds,

            @Rule(max = 3600, formerly = 0, unit = "s", help = "Real time that a person has for a turn. 0 is no limit.")
            int timer,

            @Rule(
                    max = 1000,
                    formerly = 0,
                    unit = "scrap",
                    help = "What the pilot who moves second gets to make up for it.")
            int secondScrap) {}

    public record Ship(
            @Rule(min = 1, max = 10_000, unit = "hull", help = "Hull at the start, and the most that repairs reach.")
            int hull,

            @Rule(max = 10_000, unit = "fuel", help = "A full tank.")
            int fuel,

            @Rule(min = 0.05, max = 10, unit = "units", help = "Distance flown on one unit of fuel.")
            float rangePerFuel,

            @Rule(min = 1, max = 100, unit = "units/s", help = "Flying speed.")
            float speed,

            @Rule(min = 0.05, formerly = 0.4, unit = "×", help = "What holding Focus does to flying speed.")
            float focusSpeed,

            @Rule(min = 1, max = 15, unit = "units", help = "A ship's size against shells and rocks.")
            float radius,

            @Rule(min = 0.1, max = 15, unit = "units", help = "A ship's size against bullets.")
            float coreRadius,

            @Rule(max = 10_000, unit = "scrap", help = "Scrap in hand at the start.")
            int scrap,

            @Rule(min = 1, max = 200, unit = "units", help = "How far a ship draws scrap in from.")
            float tractorRange,

            @Rule(formerly = 0, format = 2, help = "Whether each ship has its own hull, speed, fuel and ability.")
            boolean traits) {}

    public record Shell(
            @Rule(max = 10_000, unit = "hull", help = "Damage from one hit.")
            int damage,

            @Rule(min = 5, max = 500, unit = "units/s", help = "The slowest shot.")
            float minPower,

            @Rule(min = 5, max = 500, unit = "units/s", help = "The fastest shot.")
            float maxPower,

            @Rule(max = 2_000_000, unit = "units³/s²", help = "The star's pull on shells (GM).")
            float gravity,

            @Rule(min = 1, max = 30, unit = "s", help = "How long a shell flies.")
            float seconds,

            @Rule(min = 0.1, max = 5, unit = "units", help = "A shell's size.")
            float radius,

            @Rule(max = 40, unit = "units", help = "How far a hit throws a ship sideways.")
            float knockback,

            @Rule(max = 5, unit = "×", help = "The previewed arc's length, times the distance to the rival.")
            float preview,

            @Rule(min = 1, max = 6, formerly = 3, unit = "trails", help = "How many of a pilot's shots stay on show.")
            int trails,

            @Rule(
                    max = 40,
                    formerly = 0,
                    format = 2,
                    unit = "units",
                    help = "A shell that misses by less than this bursts, for part of its damage.")
            float burst,

            @Rule(
                    formerly = 0,
                    format = 2,
                    unit = "×",
                    help = "The share of damage that each trick adds, up to double in all.")
            float trickBonus,

            @Rule(
                    max = 10,
                    formerly = 0,
                    format = 2,
                    unit = "scrap",
                    help = "What each point of hull taken from the rival pays.")
            float hitScrap,

            @Rule(
                    max = 10,
                    formerly = 0,
                    format = 2,
                    unit = "scrap",
                    help = "What each point of hull lost to the rival's shells pays.")
            float hurtScrap) {}

    public record Star(
            @Rule(min = 5, max = 200, unit = "units", help = "The star's size at the start.")
            float radius,

            @Rule(min = 1, max = 100, unit = "turns", help = "Turns between pulses. An odd number is fairest.")
            int pulseEvery,

            @Rule(max = 10_000, unit = "hull", help = "What a pulse takes from each ship.")
            int pulseDamage,

            @Rule(min = 1, max = 100, unit = "pulses", help = "This pulse is the implosion, and a draw.")
            int pulsesToImplosion,

            @Rule(help = "Whether a pulse can take a ship's last point of hull.")
            boolean pulseKills,

            @Rule(help = "Whether a shell in the star ends the turn with a pulse.")
            boolean pulseWhenShot,

            @Rule(help = "Whether a pulse fills both tanks.")
            boolean pulseRefuels,

            @Rule(min = 0.5, unit = "×", help = "What each pulse does to the star's size.")
            float shrink,

            @Rule(min = 1, max = 50, unit = "units", help = "The gap to the star after a pulse or a touch.")
            float clearance,

            @Rule(
                    max = 60,
                    formerly = 12,
                    unit = "degrees",
                    help = "How far above or below the level a pulse may put ships.")
            float tilt,

            @Rule(max = 10_000, unit = "hull", help = "Damage from flying into the star.")
            int touchDamage) {}

    public record Arena(
            @Rule(min = 30, max = 600, unit = "units", help = "How far from the centre ships may fly.")
            float radius,

            @Rule(min = 20, max = 600, unit = "units", help = "How far from the centre ships start.")
            float shipDistance,

            @Rule(min = 0.5, unit = "×", help = "What each pulse does to the arena, rocks and distances.")
            float shrink,

            // The one rule that is a name: an arena's id, ArenaPlan.RANDOM or ArenaPlan.CLASSIC.
            String kind) {}

    public record Rocks(
            @Rule(max = 500, unit = "rocks", help = "Asteroids at the start, in mirrored pairs, as room allows.")
            int count,

            @Rule(max = 4, formerly = 2, unit = "rocks", help = "How many of those are small ones beside each ship.")
            int near,

            @Rule(unit = "×", help = "The share of asteroids that are large.")
            float largeShare,

            @Rule(min = 1, max = 30, unit = "units", help = "A large asteroid's size.")
            float largeRadius,

            @Rule(min = 1, max = 30, unit = "units", help = "A small asteroid's size.")
            float smallRadius,

            @Rule(min = 10, max = 600, unit = "units", help = "The belt's inner edge.")
            float innerOrbit,

            @Rule(min = 10, max = 600, unit = "units", help = "The belt's outer edge.")
            float outerOrbit,

            @Rule(max = 10, unit = "units/s", help = "An asteroid's average speed.")
            float speed,

            @Rule(max = 1000, unit = "scrap", help = "What a small asteroid is worth.")
            int scrap,

            @Rule(max = 10_000, unit = "hull", help = "Damage from flying into an asteroid.")
            int ramDamage,

            @Rule(min = 5, max = 100, formerly = 24, unit = "units", help = "How far a volatile rock's blast reaches.")
            float blastRadius,

            @Rule(
                    max = 10_000,
                    formerly = 12,
                    unit = "hull",
                    help = "Damage from a volatile rock's blast, at its centre.")
            int blastDamage) {}

    public record Barrages(
            @Rule(help = "Whether there are barrages at all.")
            boolean enabled,

            @Rule(max = 20, unit = "barrages", help = "Barrages in hand at the start.")
            int stock,

            @Rule(min = 1, max = 5, unit = "barrages", help = "The most carriers fired in a turn.")
            int perTurn,

            @Rule(
                    min = 15,
                    max = 100,
                    unit = "units",
                    help = "How near the rival a carrier arms, and its barrage opens.")
            float range,

            @Rule(max = 10_000, unit = "fuel", help = "A barrage tops the defender's fuel up to this as it opens.")
            int fuel,

            @Rule(min = 1, max = 30, unit = "s", help = "Time from a barrage's opening until its bullets are gone.")
            float seconds,

            @Rule(max = 10_000, unit = "hull", help = "Damage from one bullet.")
            int damage,

            @Rule(max = 5, unit = "s", help = "Safe time after a bullet hits.")
            float grace,

            @Rule(formerly = 0.5, unit = "rank", help = "How dense and tight barrages are.")
            float rank,

            @Rule(max = 10, unit = "units", help = "How near a miss counts as a graze.")
            float grazeMargin,

            @Rule(max = 100, unit = "scrap", help = "What a graze pays.")
            int grazeScrap,

            @Rule(max = 1000, unit = "scrap", help = "The most that grazes pay in a turn.")
            int grazeLimit,

            @Rule(min = 100, max = 200_000, unit = "bullets", help = "The most bullets alive at once.")
            int bulletLimit,

            @Rule(formerly = 0, format = 2, help = "Whether the attacker chooses which way up a barrage opens.")
            boolean turnable,

            @Rule(
                    formerly = 0,
                    format = 2,
                    help = "Whether a barrage's or a flare's pattern may set each bullet's damage.")
            boolean variedDamage,

            @Rule(
                    max = 1000,
                    formerly = 0,
                    format = 2,
                    unit = "grazes",
                    help = "Grazes that charge the bomb. 0 is no bomb.")
            int bombGrazes,

            @Rule(
                    max = 1000,
                    formerly = 15,
                    unit = "scrap",
                    help = "The most that a bomb pays, at 1 for each 10 bullets wiped out.")
            int bombScrap) {}

    /** Flares take every other rule from {@link Barrages}. */
    public record Flares(
            @Rule(formerly = 0, help = "Whether each pilot's first turn after a pulse opens with a flare.")
            boolean enabled,

            @Rule(max = 10_000, formerly = 3, unit = "hull", help = "Damage from one of a flare's bullets.")
            int damage,

            @Rule(formerly = 0.5, unit = "rank", help = "How dense and tight flares are.")
            float rank) {}

    public record Weapons(
            @Rule(
                    formerly = 0,
                    format = 2,
                    help =
                            "Whether each shot is dealt a random weapon, which may be fired in place of the plain shell.")
            boolean random,

            @Rule(min = 0.25, max = 3, formerly = 1, unit = "×", help = "The reach of weapons' blasts.")
            float blast,

            @Rule(
                    max = 8,
                    formerly = 0,
                    format = 2,
                    unit = "picks",
                    help = "Each pilot's picks in the draft. 0 is no draft.")
            int draft,

            @Rule(
                    max = 8,
                    formerly = 2,
                    unit = "picks",
                    help = "How many more are laid out for the draft than are picked.")
            int draftSpare,

            @Rule(formerly = 0, help = "Whether the game drafts for both pilots.")
            boolean autoDraft,

            @Rule(
                    max = 8,
                    formerly = 0,
                    format = 2,
                    unit = "items",
                    help = "Weapons and barrages on sale until the next pulse. 0 sells every barrage and no weapon.")
            int stock,

            @Rule(formerly = 0, format = 2, help = "Whether each pulse throws out a crate with a weapon in it.")
            boolean crates,
            // The lists of WeaponListRule.
            List<String> banned,
            List<String> given) {

        /** Whether a pilot can come by a weapon in any way. */
        public boolean areUsed() {
            return random || draft > 0 || stock > 0 || crates || !given.isEmpty();
        }
    }

    public record Prices(
            @Rule(min = 1, max = 1000, unit = "scrap", help = "A repair.")
            int repair,

            @Rule(min = 1, max = 1000, unit = "scrap", help = "The first engine level.")
            int engine,

            @Rule(min = 1, max = 1000, unit = "scrap", help = "The first tank level.")
            int tank,

            @Rule(min = 1, max = 1000, unit = "scrap", help = "The first armour level.")
            int armour,

            @Rule(min = 1, max = 1000, unit = "scrap", help = "The first calibre level.")
            int calibre,

            @Rule(min = 1, max = 1000, unit = "scrap", help = "The first magazine level.")
            int magazine,

            @Rule(min = 1, max = 1000, unit = "scrap", help = "The first computer level.")
            int computer,

            @Rule(min = 1, max = 1000, unit = "scrap", help = "The first tractor level.")
            int tractor,

            @Rule(min = 1, max = 1000, unit = "scrap", help = "A barrage, times its own cost.")
            int barrage,

            @Rule(min = 1, max = 1000, formerly = 20, unit = "scrap", help = "A weapon's rounds, times its own cost.")
            int weapon,

            @Rule(max = 5, unit = "×", help = "How much of its first price each level or repair adds.")
            float rise) {}

    public record Upgrades(
            @Rule(max = 9, unit = "levels", help = "Levels of each upgrade but the computer.")
            int levels,

            @Rule(min = 1, max = 10_000, unit = "hull", help = "What a repair restores.")
            int repairHull,

            @Rule(unit = "×", help = "The share of speed and range that an engine level adds.")
            float engineGain,

            @Rule(max = 1000, unit = "fuel", help = "What a tank level adds, filled.")
            int tankFuel,

            @Rule(max = 1000, unit = "hull", help = "What an armour level takes off each blow, down to 1.")
            int armourBlock,

            @Rule(max = 1000, unit = "hull", help = "The damage that a calibre level adds.")
            int calibreDamage,

            @Rule(max = 2, unit = "units", help = "The shell size that a calibre level adds.")
            float calibreRadius,

            @Rule(min = 1, max = 5, formerly = 1, unit = "shots", help = "The shots that a magazine level adds.")
            int magazineShots,

            @Rule(max = 9, unit = "levels", help = "Levels of the computer.")
            int computerLevels,

            @Rule(unit = "×", help = "What a computer level adds to the preview.")
            float computerPreview,

            @Rule(max = 100, unit = "units", help = "The reach that a tractor level adds.")
            float tractorRange,

            @Rule(max = 5, formerly = 0, unit = "×", help = "The share that a tractor level adds to each bit of scrap.")
            float tractorYield) {}

    public record Handicap(
            @Rule(min = 0.1, max = 5, formerly = 1, unit = "×", help = "Pilot 1's hull.")
            float p1Hull,

            @Rule(min = 0.1, max = 5, formerly = 1, unit = "×", help = "Pilot 1's shell damage.")
            float p1Damage,

            @Rule(max = 10_000, formerly = 0, unit = "scrap", help = "Pilot 1's extra scrap at the start.")
            int p1Scrap,

            @Rule(min = 0.1, max = 5, formerly = 1, unit = "×", help = "Pilot 2's hull.")
            float p2Hull,

            @Rule(min = 0.1, max = 5, formerly = 1, unit = "×", help = "Pilot 2's shell damage.")
            float p2Damage,

            @Rule(max = 10_000, formerly = 0, unit = "scrap", help = "Pilot 2's extra scrap at the start.")
            int p2Scrap) {}

    public Rules inArena(String kind) {
        return RuleValues.of(this).setArenaKind(kind).toRules(name, about);
    }

    /** These rules with a weapon dealt for every shot, and no other way to come by one. */
    public Rules dealingWeapons() {
        return new Rules(
                name,
                about,
                match,
                turn,
                ship,
                shell,
                star,
                arena,
                rocks,
                barrage,
                flare,
                new Weapons(true, weapon.blast(), 0, weapon.draftSpare(), false, 0, false, List.of(), List.of()),
                price,
                upgrade,
                handicap);
    }
}
