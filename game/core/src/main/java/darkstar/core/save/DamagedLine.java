package darkstar.core.save;

/** A line of a save that could not be used, and the turn that it spoils. */
public record DamagedLine(int line, int turn, String cause) {}
