package darkstar.core.ballistics;

import darkstar.core.state.ShotRecord;

/** How a shot would go. */
public record Forecast(ShotRecord shot, FlightPath path) {}
