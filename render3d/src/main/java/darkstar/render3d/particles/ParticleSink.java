package darkstar.render3d.particles;

/** Where particles are drawn; {@code sprites::add} is one. */
@FunctionalInterface
public interface ParticleSink {
    void add(float x, float y, float z, float radius, int colour, float variant);
}
