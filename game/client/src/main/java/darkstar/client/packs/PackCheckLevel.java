package darkstar.client.packs;

import darkstar.client.scene.PackGraphicsChecks;
import darkstar.client.sound.SoundLibrary;
import darkstar.core.content.BadInputException;
import darkstar.core.content.Manifest;
import darkstar.core.content.Pack;
import darkstar.core.pack.FaultList;
import darkstar.core.pack.PackGameplayChecks;

/** How much of a pack is checked, which is as much as will be used. */
public enum PackCheckLevel {
    /** Its patterns, rules and stages. */
    PLAY,
    /** And its models, pictures and sounds. */
    FILES,
    /** And its shaders, which needs a current OpenGL context. */
    EVERYTHING;

    /** The exception lists every fault found. */
    public Manifest check(Pack pack) throws BadInputException {
        Manifest manifest = Manifest.of(pack);
        FaultList faults = new FaultList();
        PackGameplayChecks.run(manifest, faults);
        if (this != PLAY) {
            PackGraphicsChecks.modelsAndPictures(manifest, faults);
            SoundLibrary.check(manifest, faults);
            StageAssetCheck.check(manifest, faults);
        }
        if (this == EVERYTHING) {
            PackGraphicsChecks.shaders(manifest, faults);
        }
        faults.refuseIfAny();
        return manifest;
    }
}
