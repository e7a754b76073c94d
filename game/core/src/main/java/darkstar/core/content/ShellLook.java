package darkstar.core.content;

/**
 * How a shell looks and sounds. It changes nothing in a match.
 *
 * @param trail how it is drawn in flight
 * @param blast what is drawn where it ends
 * @param blastSound the cue that is played there
 */
public record ShellLook(Trail trail, Blast blast, String blastSound) {
    public static final ShellLook PLAIN = new ShellLook(Trail.RIBBON, Blast.FIREBALL, "burst");

    static final int LONGEST_CUE = 40;

    public enum Trail {
        RIBBON,
        TRACER,
        CHEVRONS,
        SPARKS,
        STARS,
        SMOKE,
        FLAME,
        BEADS,
        HELIX,
        BEAM,
        COMET,
        HOOPS,
        CHAIN,
        BOULDER,
        WAVE,
        DASHES,
        VORTEX,
        LIGHTNING,
        NONE
    }

    public enum Blast {
        FIREBALL,
        SHRAPNEL,
        PETALS,
        FIREWORK,
        STARBURST,
        RIPPLES,
        SPIRAL,
        GLINT,
        ORBITS,
        SHOCKWAVE,
        RUBBLE,
        SPLASH,
        SPIKES,
        IMPLOSION,
        BUBBLE,
        LIGHTNING,
        NONE
    }
}
