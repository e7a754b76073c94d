package darkstar.client.packs;

import darkstar.client.scene.LookChecks;
import darkstar.client.sound.Repertoire;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Manifest;
import darkstar.core.content.Pack;
import darkstar.core.pack.Faults;
import darkstar.core.pack.PlayChecks;

/** How much of a pack is checked, which is as much as will be used. */
public enum Scrutiny {
    /** Its patterns, rules and stages. */
    PLAY,
    /** And its models, pictures and sounds. */
    FILES,
    /** And its shaders, which needs a current OpenGL context. */
    EVERYTHING;

    /** The refusal lists every fault found. */
    public Manifest check(Pack pack) throws BadInputException {
        Manifest manifest = Manifest.of(pack);
        Faults faults = new Faults();
        PlayChecks.run(manifest, faults);
        if (this != PLAY) {
            LookChecks.modelsAndPictures(manifest, faults);
            Repertoire.check(manifest, faults);
        }
        if (this == EVERYTHING) {
            LookChecks.shaders(manifest, faults);
        }
        faults.refuseIfAny();
        return manifest;
    }
}
