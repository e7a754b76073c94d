package darkstar.client.scene.display;

import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.render3d.motion.Viewpoint;

/** The freeze, slow motion, shake and glare that follow a hit. They run on real time, however fast a replay goes. */
public final class ImpactFeedback {
    /** Just over a third of a second, so that no second holds more than three flashes. */
    private static final float SECONDS_BETWEEN_FLASHES = 0.34f;

    private static final float SECONDS_OF_SLOW_MOTION = 1.6f;
    private static final float SECONDS_BETWEEN_FREEZES = 0.4f;
    private static final float SLOWEST = 0.2f;

    /** How far the hardest jolt turns the view, in radians. */
    private static final float WIDEST_SHAKE = 0.022f;

    public ComfortSettings comfort = ComfortSettings.EVERYTHING;

    private double clock;
    private double lastFlash = -1;
    private double lastHit = -1;
    private float freeze;
    private float slowMotion;
    private float jolt;
    private float glare;
    private float glareSeconds = 1;

    public void hear(Event event, Match match) {
        if (event instanceof Event.Damaged damaged) {
            boolean slight = damaged.harm().isBullet();
            boolean fatal = match.pilot(damaged.side()).hull() == 0;
            // A run of hits freezes time only once, or it would stutter.
            freeze = !slight && !fatal && clock - lastHit < SECONDS_BETWEEN_FREEZES ? freeze : slight ? 0.05f : 0.11f;
            lastHit = clock;
            slowMotion = fatal ? SECONDS_OF_SLOW_MOTION : slowMotion;
            jolt(fatal ? 1 : slight ? 0.45f : 0.7f);
        } else if (event instanceof Event.BossBroken boss) {
            freeze = 0.09f;
            slowMotion = boss.fatal() ? SECONDS_OF_SLOW_MOTION / 2 : slowMotion;
            jolt(boss.fatal() ? 1.1f : 0.7f);
        } else if (event instanceof Event.Blast || event instanceof Event.Bombed) {
            jolt(0.75f);
        } else if (event instanceof Event.Fired
                || event instanceof Event.RockBroke
                || event instanceof Event.DroneDown) {
            jolt(0.35f);
        }
    }

    public void burst(boolean implosion) {
        jolt(implosion ? 1.6f : 1.1f);
        if (takeFlash()) {
            glare = 1;
            glareSeconds = implosion ? 1 : 0.6f;
        }
    }

    /** Whether something may flash now. All flashes in one frame count as one. */
    public boolean takeFlash() {
        boolean allowed = comfort.flashes() && (clock == lastFlash || clock - lastFlash >= SECONDS_BETWEEN_FLASHES);
        lastFlash = allowed ? clock : lastFlash;
        return allowed;
    }

    public void advance(float realSeconds) {
        clock += realSeconds;
        freeze = Math.max(0, freeze - realSeconds);
        slowMotion = Math.max(0, slowMotion - realSeconds);
        jolt = Math.max(0, jolt - 1.3f * realSeconds);
        glare = Math.max(0, glare - realSeconds / glareSeconds);
    }

    public void calm() {
        freeze = 0;
        slowMotion = 0;
        jolt = 0;
        glare = 0;
    }

    /** How fast time should pass, from 0 to 1. */
    public float timeScale() {
        return freeze > 0 ? 0 : 1 - (1 - SLOWEST) * Math.min(1, 2.5f * slowMotion / SECONDS_OF_SLOW_MOTION);
    }

    /** How blinding the star is, from 0 to 1. */
    public float glare() {
        return glare * glare;
    }

    /** The shake turns the view without moving the eye, so it cannot push the camera into a body. */
    public void shake(Viewpoint view) {
        if (comfort.shake()) {
            float reach = WIDEST_SHAKE * jolt * jolt * view.eye.distance(view.focus);
            view.focus.add(
                    reach * (float) Math.sin(clock * 47),
                    reach * (float) Math.sin(clock * 59),
                    reach * (float) Math.cos(clock * 41));
        }
    }

    private void jolt(float strength) {
        jolt = Math.max(jolt, strength);
    }
}
