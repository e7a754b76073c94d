package darkstar.danmaku;

import darkstar.ecs.Crew;
import darkstar.ecs.Table;
import darkstar.ecs.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Takes a table of bullets through one tick, a block of rows at a time so that each stays in the cache for all of its short
 * loops. A block touches only its own rows, so blocks may be flown on any thread and give the same bits.
 */
final class BulletStepper {
    private static final int BLOCK = 2048;

    /** With fewer blocks, waking another thread costs more than it saves. */
    private static final int FEWEST_BLOCKS_TO_SHARE = 8;

    private static final class Block {
        final Contacts contacts = new Contacts();
        final ExpiredRows expired = new ExpiredRows();
    }

    private final Table table;
    private final Collisions collisions;
    private final @Nullable Forces forces;
    private final float bounds;
    private final List<Block> blocks = new ArrayList<>();
    private final Crew.Job job = this::fly;

    /** This array is as long as the table, since the JIT vectorises a loop only if all its arrays take the same index. */
    private float[] scratch = new float[0];

    /** {@code forces} is null for a table of straight bullets. */
    BulletStepper(Table table, Collisions collisions, @Nullable Forces forces, float bounds) {
        this.table = table;
        this.collisions = collisions;
        this.forces = forces;
        this.bounds = bounds;
    }

    void fly(Crew crew, Contacts contacts) {
        int count = blockCount();
        while (blocks.size() < count) {
            blocks.add(new Block());
        }
        if (scratch.length < table.size()) {
            scratch = new float[table.floats(Body.X).length];
        }
        if (count >= FEWEST_BLOCKS_TO_SHARE) {
            crew.share(count, job);
        } else {
            for (int block = 0; block < count; block++) {
                fly(block);
            }
        }
        for (int block = 0; block < count; block++) {
            contacts.add(blocks.get(block).contacts);
        }
    }

    void destroyExpired(World world) {
        for (int block = blockCount() - 1; block >= 0; block--) {
            blocks.get(block).expired.destroy(world, table);
        }
    }

    private void fly(int index) {
        Block block = blocks.get(index);
        int from = index * BLOCK;
        int to = Math.min(table.size(), from + BLOCK);
        block.contacts.clear();
        collisions.sweepBullets(table, from, to, scratch, block.contacts);
        VectorField.POSITION.add(table, VectorField.VELOCITY, from, to);
        block.expired.age(table, from, to, bounds, scratch);
        if (forces != null) {
            forces.apply(table, from, to);
        }
    }

    private int blockCount() {
        return (table.size() + BLOCK - 1) / BLOCK;
    }
}
