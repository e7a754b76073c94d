package darkstar.render3d.scene;

import static org.lwjgl.opengl.GL33C.*;

import darkstar.meshes.Mesh;
import darkstar.meshes.TextureFile;
import darkstar.meshes.TexturedModel;
import darkstar.render3d.motion.Viewpoint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes batches, and draws them all into whatever {@link Target} is bound. */
public final class Renderer implements AutoCloseable {
    private static final String BLACK_SKY = "vec3 paint(vec3 direction, float seed) { return vec3(0.0); }";

    private static final long QUICK_WARM_UP_NANOSECONDS = 2_000_000;

    private record ProgramKey(InstanceLayout layout, String vertexEffect, String fragmentEffect, String defines) {}

    private final List<Batch> batches = new ArrayList<>();
    private final List<Texture> textures = new ArrayList<>();
    private final Map<TextureFile, Optional<ImageTexture>> images = new HashMap<>();
    private final List<SpriteColumns> spriteColumns = new ArrayList<>();
    private final Camera camera = new Camera();
    private final FrameUniforms frameUniforms = new FrameUniforms();
    private final Sky sky;
    private final Map<ProgramKey, MaterialPrograms> programs = new HashMap<>();

    private Finish finish = Finish.DIRECT;
    private @Nullable PostProcessor postProcessor;
    private final TargetCache targets = new TargetCache();
    private float resolution = 1;
    private int drawnWidth;
    private int drawnHeight;
    private boolean warmingUp;
    private List<Lighting> laterLightings = List.of();
    private int warmUpLights;
    private boolean sparing;
    private int placedLights;
    private int calls;

    /** Makes a renderer whose sky is black, and needs no baking. */
    public Renderer() {
        this(BLACK_SKY);
        sky.map().bake(0, 2);
    }

    /** {@code skyEffect} is that of a {@link CubeMap}. The sky is black until its map is baked. */
    public Renderer(String skyEffect) {
        sky = new Sky(skyEffect);
    }

    /** {@code densities} are one shape at one or more levels of detail, in any order. */
    public Solids solids(Material material, List<Mesh> densities) {
        if (densities.isEmpty()) {
            throw new IllegalArgumentException("A shape needs at least one mesh");
        }
        return solids(material, densities.stream().sorted(Comparator.comparingInt(Mesh::triangleCount)));
    }

    /**
     * Takes the levels of detail coarsest first. Each mesh is taken from the stream only when first needed, so a lazy stream defers making it, and an empty stream is
     * refused only then.
     */
    public Solids solids(Material material, Stream<Mesh> densities) {
        return own(new Solids(
                material.layer(), programsFor(InstanceLayout.SOLID, material), densities.iterator(), camera));
    }

    /**
     * Makes a batch for one part of a textured model. The colour map and the vertex colours multiply each copy's colour. A
     * glow map, times the part's own glow, is added to each copy's glow. The material's effects see only the results.
     * If the fragment effect defines {@code GREY_PAINT}, only the brightness of the map and the vertex colours counts.
     */
    public Solids solidsOfPart(Material material, TexturedModel.Part part) {
        SurfaceMaps maps = new SurfaceMaps(
                part,
                file -> images.computeIfAbsent(
                        file, key -> Bitmap.ofTexture(file).map(picture -> new ImageTexture(picture, file))));
        Solids solids = new Solids(
                material.layer(),
                programsFor(InstanceLayout.SOLID, material, maps.defines()),
                List.of(part.mesh()).iterator(),
                camera);
        solids.surfaceMaps = maps;
        return own(solids);
    }

    public Sprites sprites(Material material) {
        return own(new Sprites(material.layer(), programsFor(InstanceLayout.SPRITE, material)));
    }

    /** Makes columns for {@link #columnSprites}. They are numbered from 0, and each holds floats or ints. */
    public SpriteColumns spriteColumns(int count) {
        SpriteColumns columns = new SpriteColumns(count);
        spriteColumns.add(columns);
        return columns;
    }

    public ColumnSprites columnSprites(Material material, SpriteColumns columns) {
        return own(new ColumnSprites(
                material.layer(),
                programsFor(InstanceLayout.SPRITE, material, "#define ds_COLUMNS\n" + ColumnSprites.DECLARATIONS),
                columns));
    }

    public Segments segments(Material material) {
        return own(new Segments(material.layer(), programsFor(InstanceLayout.SEGMENT, material)));
    }

    /**
     * Releases a batch's buffers, and stops drawing it. Adding to it afterwards throws an {@link IllegalStateException}, and
     * freeing it again does nothing.
     *
     * @throws IllegalArgumentException if another renderer owns the batch
     */
    public void free(Batch batch) {
        if (batches.remove(batch)) {
            batch.free();
        } else if (!batch.isFreed()) {
            throw new IllegalArgumentException("The batch belongs to another renderer");
        }
    }

    /** {@code effect} defines {@code vec4 cell(vec2 p, int row, float phase)}, with p from -1 to 1 and phase from 0 to 1. */
    public Atlas atlas(String effect, int rows, int frames) {
        Atlas atlas = new Atlas(effect, rows, frames);
        atlas.setSmooth(!sparing);
        textures.add(atlas);
        return atlas;
    }

    public CubeMap cubeMap(String effect) {
        CubeMap map = new CubeMap(effect);
        map.setSmooth(!sparing);
        textures.add(map);

        return map;
    }

    public FrameCopy frameCopy() {
        FrameCopy copy = new FrameCopy(camera);
        copy.setSmooth(!sparing);
        textures.add(copy);
        return copy;
    }

    public Sky sky() {
        return sky;
    }

    /** Lowers the quality for a software renderer: meshes are coarser, and textures are read with no blending, at half the cost. */
    public void setSparing(boolean sparing) {
        this.sparing = sparing;
        textures.forEach(texture -> texture.setSmooth(!sparing));
        sky.map().setSmooth(!sparing);
        batches.forEach(Batch::forgetWarmUp);
        camera.detail = sparing ? 0.45f : 1;
    }

    public void setFinish(Finish next) {
        finish = next;
        batches.forEach(Batch::forgetWarmUp);
    }

    /**
     * Draws this share of the pixels across and up, from 0.25 to 1, and stretches the picture to its size. Below 1, the bound
     * target must not be multisampled.
     */
    public void setResolution(float share) {
        resolution = Math.max(0.25f, Math.min(1, share));
    }

    /**
     * Has the next {@link #render} also ready a batch that has not been drawn yet. A driver compiles a shader at its first draw,
     * which stalls that frame, so call this in frames where a stall is least missed.
     *
     * @param otherLightings lightings that may come later. Each number of lights has its own shaders, which follow this frame's.
     */
    public void warmUpOneBatch(Lighting... otherLightings) {
        warmingUp = true;
        laterLightings = List.of(otherLightings);
    }

    /** The view of the frame last begun. */
    public Camera camera() {
        return camera;
    }

    /** Starts a frame for a picture of this size, and empties the batches. */
    public void begin(Viewpoint viewpoint, int width, int height) {
        camera.set(viewpoint, width, height);
        for (int i = 0; i < batches.size(); i++) {
            batches.get(i).beginFrame();
        }
    }

    /** Draws the frame over the whole bound target, and returns how many draw calls that took, before its finish. */
    public int render(Lighting lighting, float seconds) {
        drawnWidth = Math.max(1, Math.round(resolution * camera.width()));
        drawnHeight = Math.max(1, Math.round(resolution * camera.height()));
        frameUniforms.set(camera, lighting, seconds, drawnWidth, drawnHeight);
        placedLights = lighting.placedLights();
        warmUpLights = warmingUp ? nextLightsToWarmUp() : placedLights;
        targets.freeUnused();
        TargetCache.Key size = new TargetCache.Key(drawnWidth, drawnHeight, finish);
        if (finish != Finish.DIRECT) {
            postProcessor = postProcessor == null ? new PostProcessor() : postProcessor;
            postProcessor.process(
                    targets.take(
                            size,
                            () -> PostProcessor.targets(drawnWidth, drawnHeight, finish == Finish.GLOWING ? 1 : 4)),
                    camera.width(),
                    camera.height(),
                    this::drawLayers);
        } else if (resolution < 1) {
            Target small = targets.take(size, () -> List.of(new Target(drawnWidth, drawnHeight, 1)))
                    .get(0);
            small.capture(this::drawLayers);
            small.stretchOverBound(camera.width(), camera.height());
        } else {
            drawLayers();
        }
        warmingUp = false;
        // A software renderer starts on its pixels only now, and can then work beside whatever the caller does next.
        glFlush();
        return calls;
    }

    private int nextLightsToWarmUp() {
        return IntStream.concat(
                        IntStream.of(placedLights), laterLightings.stream().mapToInt(Lighting::placedLights))
                .filter(lights -> batches.stream().anyMatch(batch -> batch.needsWarmUp(lights)))
                .findFirst()
                .orElse(placedLights);
    }

    private void drawLayers() {
        glViewport(0, 0, drawnWidth, drawnHeight);
        glDepthMask(true);
        glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        glDisable(GL_BLEND);

        calls = draw(Material.Layer.OPAQUE);

        glDepthMask(false);
        // The sky is drawn after the solids, so that no pixel they cover is shaded twice.
        glDisable(GL_CULL_FACE);
        sky.draw();
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        glDepthMask(true);
        calls += 1 + draw(Material.Layer.CUTOUT);
        glDepthMask(false);
        calls += draw(Material.Layer.TRANSLUCENT);
        glDisable(GL_DEPTH_TEST);
        calls += draw(Material.Layer.OVERLAY);
    }

    @Override
    public void close() {
        batches.forEach(Batch::free);
        batches.clear();
        spriteColumns.forEach(SpriteColumns::free);
        textures.forEach(Texture::free);
        images.values().forEach(image -> image.ifPresent(ImageTexture::free));
        programs.values().forEach(MaterialPrograms::close);
        sky.free();
        if (postProcessor != null) {
            postProcessor.close();
        }
        targets.close();
        frameUniforms.close();
    }

    private MaterialPrograms programsFor(InstanceLayout layout, Material material) {
        return programsFor(layout, material, "");
    }

    /** Batches that look alike share their programs, since compiling is most of what starting up costs. */
    private MaterialPrograms programsFor(InstanceLayout layout, Material material, String defines) {
        return programs.computeIfAbsent(
                new ProgramKey(layout, material.vertexEffect(), material.fragmentEffect(), defines),
                key -> new MaterialPrograms(layout, key.vertexEffect(), key.fragmentEffect(), defines));
    }

    private <T extends Batch> T own(T batch) {
        batches.add(batch);
        return batch;
    }

    private int draw(Material.Layer layer) {
        int made = 0;
        for (int i = 0; i < batches.size(); i++) {
            Batch batch = batches.get(i);
            if (batch.layer == layer) {
                if (batch instanceof Solids && (batch.surfaceMaps == null || !batch.surfaceMaps.twoSided)) {
                    glEnable(GL_CULL_FACE);
                } else {
                    glDisable(GL_CULL_FACE);
                }
                FrameCopy copy = batch.frameCopyNeeded();
                if (copy != null) {
                    copy.take(finish != Finish.DIRECT, drawnWidth, drawnHeight);
                }
                made += batch.draw(placedLights);
                if (warmingUp && batch.needsWarmUp(warmUpLights)) {
                    long began = System.nanoTime();
                    batch.warmUp(warmUpLights);
                    // One that shares a compiled shader takes no time, and does not count.
                    warmingUp = System.nanoTime() - began < QUICK_WARM_UP_NANOSECONDS;
                }
            }
        }
        return made;
    }
}
