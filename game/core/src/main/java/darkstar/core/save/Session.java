package darkstar.core.save;

import static java.util.Objects.requireNonNull;

import darkstar.core.bot.Player;
import darkstar.core.content.BadInputException;
import darkstar.core.content.FileErrorText;
import darkstar.core.content.TextSanitiser;
import darkstar.core.match.Command;
import darkstar.core.match.Event;
import darkstar.core.match.Match;
import darkstar.core.match.Refusal;
import darkstar.core.state.Keyframe;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A match that records itself as it is played. Trouble with the disk is reported, and never stops play. */
public final class Session implements AutoCloseable {
    private final SaveHeader header;
    private final Match match;
    private final List<RecordedTurn> finished;
    private final List<Command> commands = new ArrayList<>();
    private final CommandLog unwritten = new CommandLog();
    private final List<String> notices = new ArrayList<>();
    private Keyframe turnStart;
    private @Nullable LockedSaveFile file;
    private @Nullable Path path;
    private @Nullable String trouble;
    private float timerUsed;

    /** The save that another program changed, until the player has been told. */
    private @Nullable Path abandoned;

    /** Whether this turn was resumed from a bookmark, which a later one must then replace. */
    private boolean bookmarked;

    /** Whether the file could not be made, in which case each turn's end tries again. */
    private boolean fileNotCreated;

    private Session(Recording past) {
        header = past.header();
        finished = new ArrayList<>(past.finished());
        turnStart = past.current().start().forSimulation(Match.SIMULATION);
        match = new Match(header.setup(), turnStart);
        match.listen(event -> {
            if (event instanceof Event.TurnEnded turn) {
                finishTurn(turn.next());
            }
        });
    }

    /** Plays on from the end of a recording, and saves to a new file. It refuses to overwrite one. */
    public static Session start(Recording past, Path path) throws BadInputException {
        Session session = new Session(past);
        if (!session.saveTo(path)) {
            throw taken(path);
        }
        return session.play(past.current().commands());
    }

    /** For practice, of which nothing is kept. It has no {@link #path}. */
    public static Session unsaved(Recording past) {
        return new Session(past).play(past.current().commands());
    }

    /** Refuses early what {@link #start(Recording, Path)} would refuse. */
    public static void requireFree(Path path) throws BadInputException {
        if (Files.exists(path)) {
            throw taken(path);
        }
    }

    /** Starts in a folder, under the first free name that begins with {@code name}. */
    public static Session start(Recording past, SaveFolder folder, String name) {
        Session session = new Session(past);
        session.saveUnderAFreeName(folder, name);
        return session.play(past.current().commands());
    }

    /** Goes on from the very point at which a save stops, in the same file. */
    public static Session resume(Path path) throws BadInputException {
        LockedSaveFile file;
        try {
            file = LockedSaveFile.open(path);
        } catch (IOException e) {
            LoadedSave save = LoadedSave.read(path);
            Session session = new Session(save.recording());
            session.path = path;
            session.fail(e);
            return session.catchUp(save);
        }
        try {
            LoadedSave save = file.readAndTruncate();
            Session session = new Session(save.recording());
            session.path = path;
            session.file = file;
            return session.catchUp(save);
        } catch (IOException e) {
            closeQuietly(file);
            throw LoadedSave.unreadable(path, e);
        } catch (BadInputException e) {
            closeQuietly(file);
            throw e;
        }
    }

    /** For reading and stepping. Commands must go through {@link #submit}. */
    public Match match() {
        return match;
    }

    public SaveHeader header() {
        return header;
    }

    public Player activePlayer() {
        return match.active().of(header.players());
    }

    public boolean isMeantToBeSaved() {
        return path != null;
    }

    /** Where it is saved, or was meant to be. */
    public Path path() {
        return requireNonNull(path);
    }

    public Optional<Refusal> submit(Command command) {
        Optional<Refusal> refusal = match.check(command);
        if (refusal.isEmpty()) {
            // Logged first, since the command may end the turn.
            unwritten.add(command, match.turnTicks());
            match.submit(command);
        }
        return refusal;
    }

    /** Writes the commands so far. Call it when the world comes to rest: a held key is one command until then. */
    public void flush() {
        if (takeUnwritten()) {
            write(false);
        }
    }

    /** Everything up to the last {@link #flush}. */
    public Recording recording() {
        return new Recording(header, List.copyOf(finished), new RecordedTurn(turnStart, List.copyOf(commands), null));
    }

    /** What the player should be told about the save that was resumed. */
    public List<String> notices() {
        return List.copyOf(notices);
    }

    /** Why the match is not being saved, for as long as that lasts. */
    public Optional<String> trouble() {
        return Optional.ofNullable(trouble);
    }

    /** Looks for another program's change to the save, as each write does. The match then goes on in a new file. */
    public void checkFile() {
        write(false);
    }

    /** What the player should be told if the match has had to go on in a new file. It is returned only once. */
    public Optional<String> takeNewFileNotice() {
        Path old = abandoned;
        if (old == null || fileNotCreated) {
            return Optional.empty();
        }
        abandoned = null;
        String name = "“" + SaveFolder.nameOf(path()) + "”";
        return Optional.of(
                old.equals(path)
                        ? "Another program moved or deleted this save. The whole match is saved again as " + name + "."
                        : "Another program changed or replaced “" + SaveFolder.nameOf(old)
                                + "”, which is left as it is. The whole match is now saved beside it, as " + name
                                + ".");
    }

    /** Real seconds of this turn's timer that have gone. The match knows nothing of them, but a save keeps them. */
    public float timerUsed() {
        return timerUsed;
    }

    public void useTimer(float seconds) {
        timerUsed += seconds;
    }

    @Override
    public void close() {
        takeUnwritten();
        checkFile();
        if (match.isBusy() || timerUsed > 0 || bookmarked) {
            append(new SaveParser.BookmarkLine(new ResumePoint(match.turnTicks(), timerUsed)));
        }
        write(true);
        closeFile();
    }

    private void closeFile() {
        if (file != null) {
            closeQuietly(file);
            file = null;
        }
    }

    private Session play(List<Command> past) {
        for (Command command : past) {
            submit(command);
            while (match.isBusy()) {
                match.step();
            }
        }
        flush();
        return this;
    }

    private void saveUnderAFreeName(SaveFolder folder, String name) {
        int copy = 1;
        while (!saveTo(folder.pathFor(name, copy))) {
            copy++;
        }
    }

    /** Writes the whole match to a new file, under its own name if that is free. */
    private void saveAfresh() {
        Path old = path();
        if (!saveTo(old)) {
            saveUnderAFreeName(
                    new SaveFolder(requireNonNull(old.toAbsolutePath().getParent())), SaveFolder.nameOf(old));
        }
    }

    /** Returns false if the file exists. Any other failure is trouble, and play goes on. */
    private boolean saveTo(Path target) {
        path = target;
        fileNotCreated = true;
        try {
            Files.createDirectories(requireNonNull(target.toAbsolutePath().getParent(), "a file's folder"));
        } catch (IOException e) {
            fail(e);
            return true;
        }
        try {
            file = LockedSaveFile.create(target);
        } catch (FileAlreadyExistsException | BadInputException e) {
            return false;
        } catch (IOException e) {
            fail(e);
            return true;
        }
        fileNotCreated = false;
        append(header.line());
        Keyframe written = null;
        for (RecordedTurn turn : finished) {
            if (!turn.start().equals(written)) {
                append(HashedKeyframe.of(turn.start(), List.of()));
            }
            turn.commands().forEach(this::append);
            append(requireNonNull(turn.end()));
            written = turn.end().keyframe();
        }
        if (!turnStart.equals(written)) {
            append(HashedKeyframe.of(turnStart, List.of()));
        }
        commands.forEach(this::append);
        write(true);
        return true;
    }

    /** Plays the saved part of the current turn again, and brings the file into line with what came of it. */
    private Session catchUp(LoadedSave save) {
        notices.addAll(save.noticesAfterReplayingLastTurn());
        RecordedTurn turn = save.recording().current();
        if (turn.start().outcome() != null) {
            return this;
        }
        boolean sameSimulation = turn.start().simulation() == Match.SIMULATION;
        List<Command> usable =
                turn.commands().subList(0, sameSimulation ? Playback.legalCommands(header.setup(), turn) : 0);
        if (usable.size() < turn.commands().size()) {
            notices.add(
                    sameSimulation
                            ? "Some saved moves of turn " + turn.number() + " are impossible, and are dropped."
                            : "The game has changed since this was saved, so turn " + turn.number() + " starts again.");
        }
        if (!save.endsCleanly()
                || !sameSimulation
                || usable.size() < turn.commands().size()) {
            append(HashedKeyframe.of(turnStart, List.of()));
            usable.forEach(this::append);
        }
        boolean whole = !usable.isEmpty() && usable.size() == turn.commands().size();
        ResumePoint bookmark = whole ? save.bookmark() : ResumePoint.NONE;
        bookmarked = !bookmark.equals(ResumePoint.NONE);
        timerUsed = Math.max(0, bookmark.timerUsed());
        commands.addAll(usable);
        for (int i = 0; i < usable.size(); i++) {
            match.submit(usable.get(i));
            while (match.isBusy() && (i < usable.size() - 1 || match.turnTicks() < bookmark.tick())) {
                match.step();
            }
        }
        write(true);
        return this;
    }

    private void finishTurn(Keyframe next) {
        takeUnwritten();
        HashedKeyframe hashed = HashedKeyframe.of(next, commands);
        finished.add(new RecordedTurn(turnStart, List.copyOf(commands), hashed));
        commands.clear();
        turnStart = next;
        timerUsed = 0;
        bookmarked = false;
        append(hashed);
        write(true);
        if (fileNotCreated) {
            saveAfresh();
        }
    }

    private boolean takeUnwritten() {
        List<Command> taken = unwritten.drain();
        commands.addAll(taken);
        taken.forEach(this::append);
        return !taken.isEmpty();
    }

    private void append(Object line) {
        if (file == null) {
            return;
        }
        if (line instanceof Command.Concede) {
            try {
                file.raiseFormatTo(SaveFormatChooser.WITH_A_CONCESSION);
            } catch (IOException e) {
                fail(e);
            }
        }
        file.append(line);
    }

    private void write(boolean durable) {
        try {
            if (file != null) {
                file.flush(durable);
                trouble = null;
            }
        } catch (LockedSaveFile.ChangedException e) {
            closeFile();
            abandoned = path;
            saveAfresh();
        } catch (IOException e) {
            fail(e);
        }
    }

    private void fail(IOException failure) {
        trouble = TextSanitiser.oneLine(FileErrorText.describe(failure));
    }

    private static BadInputException taken(Path path) {
        return new BadInputException(TextSanitiser.oneLine(path.toString())
                + ": already exists, and no save is overwritten; choose another name, or resume it");
    }

    private static void closeQuietly(LockedSaveFile file) {
        try {
            file.close();
        } catch (IOException e) {
            // Any failure to write has been reported already, and the lock goes with the handle.
        }
    }
}
