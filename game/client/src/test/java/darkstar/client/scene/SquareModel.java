package darkstar.client.scene;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import javax.imageio.ImageIO;

/** Writes a square that faces +z, two units wide, in the forms that modelling tools export. */
final class SquareModel {
    /** The picture's quarters: top left, top right, bottom left, bottom right. */
    static final List<Integer> QUARTERS = List.of(0xFF0000, 0x00FF00, 0x0000FF, 0xFFFF00);

    static final String OBJ = """
            mtllib a.mtl
            v -1 -1 0
            v 1 -1 0
            v 1 1 0
            v -1 1 0
            vt 0 0
            vt 1 0
            vt 1 1
            vt 0 1
            usemtl paint
            f 1/1 2/2 3/3 4/4
            """;
    static final String WITH_UVS = "\"TEXCOORD_0\": 1";
    static final String COLOUR_TEXTURE = "\"pbrMetallicRoughness\": {\"baseColorTexture\": {\"index\": 0}}";

    /** Six corners' positions, texture coordinates, mirrored texture coordinates and linear colours. */
    private static final float[] VERTICES = {
        -1, -1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0, //
        0, 1, 1, 1, 1, 0, 0, 1, 1, 0, 0, 0, //
        1, 1, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, //
        1, 0.216f, 0, 1, 0.216f, 0, 1, 0.216f, 0, 1, 0.216f, 0, 1, 0.216f, 0, 1, 0.216f, 0
    };

    private SquareModel() {}

    /** A PNG's top right quarter is clear. */
    static byte[] picture(String format, int side) throws IOException {
        return picture(format, side, format.equals("png") ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
    }

    static byte[] picture(String format, int side, int type) throws IOException {
        int height = Math.min(side, 512);
        BufferedImage image = new BufferedImage(side, height, type);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < side; x++) {
                int quarter = 2 * x / side + 2 * (2 * y / height);
                image.setRGB(x, y, QUARTERS.get(quarter) | (quarter == 1 ? 0 : 0xFF000000));
            }
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(image, format, file);
        return file.toByteArray();
    }

    static String dataUri(String type, byte[] bytes) {
        return "data:" + type + ";base64," + Base64.getEncoder().encodeToString(bytes);
    }

    /** The accessors are 0 for positions, 1 and 2 for texture coordinates and 3 for colours. */
    static String gltf(String attributes, String material, String imageUri) {
        return json(
                attributes,
                material,
                "\"uri\": \"" + imageUri + "\"",
                "\"uri\": \"" + dataUri("application/octet-stream", vertices()) + "\", ",
                0);
    }

    static byte[] glb(String material, byte[] image) {
        String json = json(WITH_UVS, material, "\"bufferView\": 1, \"mimeType\": \"image/png\"", "", image.length);
        byte[] text = (json + " ".repeat(-json.length() & 3)).getBytes(UTF_8);
        int binary = (vertices().length + image.length + 3) & ~3;
        ByteBuffer file = ByteBuffer.allocate(28 + text.length + binary).order(ByteOrder.LITTLE_ENDIAN);
        file.put("glTF".getBytes(UTF_8)).putInt(2).putInt(file.capacity());
        file.putInt(text.length).put("JSON".getBytes(UTF_8)).put(text);
        file.putInt(binary).put("BIN\0".getBytes(UTF_8)).put(vertices()).put(image);
        return file.array();
    }

    private static String json(String attributes, String material, String image, String buffer, int imageBytes) {
        return """
                {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
                 "extensionsUsed": ["KHR_texture_transform", "KHR_materials_unlit", "KHR_materials_transmission"],
                 "meshes": [{"primitives": [{"attributes": {%s, "POSITION": 0}, "material": 0}]}],
                 "materials": [{%s}], "textures": [{"source": 0}], "images": [{%s}],
                 "accessors": [
                   {"bufferView": 0, "componentType": 5126, "count": 6, "type": "VEC3"},
                   {"bufferView": 0, "byteOffset": 72, "componentType": 5126, "count": 6, "type": "VEC2"},
                   {"bufferView": 0, "byteOffset": 120, "componentType": 5126, "count": 6, "type": "VEC2"},
                   {"bufferView": 0, "byteOffset": 168, "componentType": 5126, "count": 6, "type": "VEC3"}],
                 "bufferViews": [{"buffer": 0, "byteLength": 240}, {"buffer": 0, "byteOffset": 240, "byteLength": %d}],
                 "buffers": [{%s"byteLength": %d}]}
                """.formatted(attributes, material, image, imageBytes, buffer, 240 + imageBytes);
    }

    private static byte[] vertices() {
        ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * VERTICES.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(VERTICES);
        return bytes.array();
    }
}
