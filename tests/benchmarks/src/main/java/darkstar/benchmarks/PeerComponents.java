package darkstar.benchmarks;

import com.artemis.PooledComponent;

/** The components of both peers. Artemis pools them and must be able to make them; to Dominion they are plain objects. */
public final class PeerComponents {
    private PeerComponents() {}

    public abstract static class Vector extends PooledComponent {
        float x;
        float y;
        float z;

        final void set(float toX, float toY, float toZ) {
            x = toX;
            y = toY;
            z = toZ;
        }

        final void add(Vector change) {
            set(x + change.x, y + change.y, z + change.z);
        }

        final long term() {
            return Agreement.term(x, y, z);
        }

        @Override
        protected final void reset() {
            set(0, 0, 0);
        }
    }

    public static final class Position extends Vector {}

    public static final class Velocity extends Vector {}

    /** The rest of a bullet, in one component so that a peer follows as few pointers as it can. */
    public static final class Motion extends com.artemis.Component {
        float pushX;
        float pushY;
        float pushZ;
        float retention;
        float attraction;
        float pointX;
        float pointY;
        float pointZ;
        int ticksLeft;

        /** One tick of the movement model, with a spring's exponent. Returns whether the bullet lives on. */
        boolean step(Position at, Velocity v) {
            at.add(v);
            v.x = pushX + retention * v.x + (pointX - at.x) * attraction;
            v.y = pushY + retention * v.y + (pointY - at.y) * attraction;
            v.z = pushZ + retention * v.z + (pointZ - at.z) * attraction;
            return --ticksLeft > 0
                    && at.x * at.x + at.y * at.y + at.z * at.z <= FreeBullets.BOUNDS * FreeBullets.BOUNDS;
        }
    }
}
