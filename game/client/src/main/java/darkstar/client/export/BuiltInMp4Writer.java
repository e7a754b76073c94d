package darkstar.client.export;

import darkstar.render3d.scene.Picture;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.jcodec.codecs.h264.H264Encoder;
import org.jcodec.codecs.h264.encode.RateControl;
import org.jcodec.codecs.h264.io.model.SeqParameterSet;
import org.jcodec.codecs.h264.io.model.SliceType;
import org.jcodec.codecs.h264.io.model.VUIParameters;
import org.jcodec.common.Codec;
import org.jcodec.common.MuxerTrack;
import org.jcodec.common.VideoCodecMeta;
import org.jcodec.common.VideoEncoder;
import org.jcodec.common.io.FileChannelWrapper;
import org.jcodec.common.io.NIOUtils;
import org.jcodec.common.model.ColorSpace;
import org.jcodec.common.model.Packet;
import org.jcodec.common.model.Rect;
import org.jcodec.common.model.Size;
import org.jcodec.containers.mp4.muxer.MP4Muxer;
import org.jspecify.annotations.Nullable;

/** Writes a silent MP4 with JCodec's H.264 encoder, which needs nothing installed. */
final class BuiltInMp4Writer implements FilmWriter {
    /** H.264's quantisers, where higher is coarser. Above 29 colour has a scale of its own, which JCodec's encoder ignores. */
    private static final int COARSEST = 29;

    private static final int FINEST = 19;

    private static final int FRAMES_BETWEEN_KEYS = 25;

    /** JCodec sizes a buffer by the picture, which a tiny one overflows. */
    private static final int SHORTEST_SIDE = 128;

    /** H.264's number for BT.709's primaries, transfer and matrix alike. */
    private static final int BT_709 = 1;

    private final FileChannelWrapper channel;
    private final MP4Muxer muxer;
    private final MuxerTrack track;
    private final ByteBudget budget;
    private final H264Encoder encoder = new TaggingEncoder();
    private final YuvFrame yuv;
    private final org.jcodec.common.model.Picture source;

    /** The last frame is held back, since it lasts until the next one that is not dropped. */
    private @Nullable Packet pending;

    private int frames;

    BuiltInMp4Writer(Path file, int width, int height, ByteBudget budget) throws IOException {
        this.budget = budget;
        Size size = new Size(YuvFrame.even(width), YuvFrame.even(height));
        yuv = new YuvFrame(padded(width), padded(height));
        // The encoder takes only this label, whatever the range of the samples. The stream's tags are what players go
        // by.
        source = org.jcodec.common.model.Picture.createPicture(
                padded(width), padded(height), yuv.planes, ColorSpace.YUV420J);
        source.setCrop(new Rect(0, 0, size.getWidth(), size.getHeight()));
        channel = NIOUtils.writableChannel(file.toFile());
        muxer = MP4Muxer.createMP4MuxerToChannel(channel);
        track = muxer.addVideoTrack(Codec.H264, VideoCodecMeta.createSimpleVideoCodecMeta(size, ColorSpace.YUV420));
        encoder.setKeyInterval(FRAMES_BETWEEN_KEYS);
    }

    @Override
    public void add(Picture frame) throws IOException {
        if (budget.admitFrame()) {
            writePending();
            // JCodec's samples are signed.
            yuv.set(frame, -128);
            VideoEncoder.EncodedFrame encoded =
                    encoder.encodeFrame(source, ByteBuffer.allocate(2 * yuv.planes[0].length));
            budget.spend(encoded.getData().remaining());
            Packet.FrameType type = encoded.isKeyFrame() ? Packet.FrameType.KEY : Packet.FrameType.INTER;
            pending = Packet.createPacket(encoded.getData(), frames, FilmFormat.FRAMES_A_SECOND, 1, frames, type, null);
        }
        frames++;
    }

    @Override
    public void finish() throws IOException {
        writePending();
        muxer.finish();
        close();
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    private void writePending() throws IOException {
        if (pending != null) {
            pending.setDuration(frames - pending.getPts());
            track.addFrame(pending);
        }
    }

    private static int padded(int side) {
        return Math.max(SHORTEST_SIDE, (side + 15) / 16 * 16);
    }

    private final class BudgetedRate implements RateControl {
        @Override
        public int startPicture(Size size, int mostBytes, SliceType type) {
            return FINEST + Math.round((COARSEST - FINEST) * Math.min(1, 1.5f * budget.pressure()));
        }

        @Override
        public int initialQpDelta() {
            return 0;
        }

        @Override
        public int accept(int bits) {
            return 0;
        }
    }

    private final class TaggingEncoder extends H264Encoder {
        TaggingEncoder() {
            super(new BudgetedRate());
        }

        @Override
        public SeqParameterSet initSPS(Size size) {
            SeqParameterSet sequence = super.initSPS(size);
            VUIParameters tags = new VUIParameters();
            tags.videoSignalTypePresentFlag = true;
            tags.colourDescriptionPresentFlag = true;
            tags.colourPrimaries = BT_709;
            tags.transferCharacteristics = BT_709;
            tags.matrixCoefficients = BT_709;
            sequence.vuiParams = tags;
            return sequence;
        }
    }
}
