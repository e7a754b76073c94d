package darkstar.danmaku.bulletml;

import darkstar.danmaku.pattern.Expression;
import darkstar.danmaku.pattern.Lift;
import darkstar.danmaku.pattern.Movement;
import darkstar.danmaku.pattern.Operator;
import darkstar.danmaku.pattern.Pattern;
import darkstar.danmaku.pattern.PatternException;
import darkstar.danmaku.pattern.Routine;
import darkstar.danmaku.pattern.Sense;
import darkstar.danmaku.pattern.ShotLines;
import darkstar.danmaku.pattern.Staging;
import darkstar.danmaku.pattern.Step;
import darkstar.danmaku.pattern.Trait;
import darkstar.danmaku.pattern.Traits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Compiles a BulletML file. Whatever is referred to becomes a routine, with {@code $n} in slot n. */
public final class BulletMl {
    /** Puts a target 200 units off at the usual 40, and stops patterns that go on for ever after five seconds. */
    private static final Staging STAGING = new Staging(Lift.REVOLVE, 6, Staging.AS_WRITTEN.drift(), 0.2, 300);

    private static final Traits SHOT = Movement.linear(MotionTranslator.LAST_SPEED)
            .with(Trait.YAW, MotionTranslator.LAST_YAW)
            .with(Trait.RADIUS, 4);

    /** A routine still to be written. A bullet has two: one that fires it, and its own program. */
    private record Job(Element element, Part part) {}

    private enum Part {
        BODY,
        PROGRAM
    }

    private final ShotLines lines = new ShotLines();
    private final Labels labels;
    private final MotionTranslator motions;
    private final EndlessLoopChecker loops;
    private final List<Job> jobs = new ArrayList<>();
    private final Map<Job, Integer> numbers = new LinkedHashMap<>();

    private BulletMl(Element root) {
        labels = new Labels(root);
        motions = new MotionTranslator(root.type.equals("horizontal"));
        loops = new EndlessLoopChecker(labels);
    }

    public static Pattern compile(byte[] xml) throws PatternException {
        Element root = Element.parse(xml);
        if (!root.name.equals("bulletml")) {
            throw root.fault("is not BulletML, which starts with <bulletml>");
        }
        return new BulletMl(root).compile(root);
    }

    private Pattern compile(Element root) throws PatternException {
        if (labels.tops.isEmpty()) {
            throw root.fault("has nothing to run; add an <action> whose label starts with \"top\"");
        }
        List<Step> main = new ArrayList<>();
        main.add(new Step.Change(Traits.NONE.with(Trait.YAW, 180)));
        for (Element top : labels.tops) {
            main.add(new Step.Fork(call(new Job(top, Part.BODY), n -> Expression.of(1))));
        }
        List<Routine> routines = new ArrayList<>(List.of(new Routine(0, List.copyOf(main))));
        // The jobs are a queue, so that no chain of references can overflow the stack.
        for (int i = 0; i < jobs.size(); i++) {
            routines.add(new Routine(labels.parameters + 1, List.copyOf(steps(jobs.get(i)))));
        }
        return new Pattern(routines, Integer.MAX_VALUE, STAGING).withSource(IgnoredMarkup.in(root), lines);
    }

    private List<Step> steps(Job job) throws PatternException {
        Element element = job.element();
        if (job.part() == Part.PROGRAM) {
            return commands(actionsOf(element));
        } else if (element.name.equals("action")) {
            loops.check(element);
            return commands(element.children);
        }
        return element.name.equals("fire") ? fire(element) : bullet(element);
    }

    private List<Step> commands(List<Element> commands) throws PatternException {
        List<Step> steps = new ArrayList<>();
        for (Element command : commands) {
            switch (command.name) {
                case "action" -> steps.addAll(commands(command.children));
                case "actionRef", "fireRef" -> steps.add(reference(command));
                case "fire" -> steps.addAll(fire(command));
                case "wait" -> steps.add(new Step.Wait(FormulaParser.of(command)));
                case "vanish" -> steps.add(new Step.Vanish());
                case "changeDirection", "changeSpeed", "accel" -> steps.addAll(motions.change(command));
                case "repeat" ->
                    steps.add(new Step.Repeat(
                            FormulaParser.of(command.required("times")).apply(Operator.MAX, Expression.of(1)),
                            MotionTranslator.SPARE.slot(),
                            List.copyOf(commands(command.children))));
                default -> {
                    // The format's own runner passes over stray elements. IgnoredMarkup warns of them.
                }
            }
        }
        return steps;
    }

    private List<Step> fire(Element fire) throws PatternException {
        Element shot = fire.required("bullet", "bulletRef");
        Element bullet = labels.resolve(shot);
        List<Step> steps = directionAndSpeed(fire);
        if (fire.child("direction").or(() -> bullet.child("direction")).isEmpty()) {
            steps.add(new Step.Assign(MotionTranslator.LAST_YAW.slot(), Sense.AIM));
        }
        if (fire.child("speed").or(() -> bullet.child("speed")).isEmpty()) {
            steps.add(new Step.Assign(MotionTranslator.LAST_SPEED.slot(), MotionTranslator.USUAL_SPEED));
        }
        steps.addAll(shot.equals(bullet) ? bullet(bullet) : List.of(reference(shot)));
        return steps;
    }

    private List<Step> bullet(Element bullet) throws PatternException {
        List<Step> steps = directionAndSpeed(bullet);
        Step.Fire shot = actionsOf(bullet).isEmpty()
                ? new Step.Fire(SHOT, null)
                : new Step.Fire(
                        SHOT.with(Trait.SHAPE, 1), call(new Job(bullet, Part.PROGRAM), Expression.Variable::new));
        steps.add(lines.add(shot, bullet.line));
        return steps;
    }

    private List<Step> directionAndSpeed(Element parent) throws PatternException {
        List<Step> steps = new ArrayList<>();
        if (parent.child("direction").isPresent()) {
            steps.add(motions.fireDirection(parent.required("direction")));
        }
        if (parent.child("speed").isPresent()) {
            steps.add(motions.fireSpeed(parent.required("speed")));
        }
        return steps;
    }

    private static List<Element> actionsOf(Element bullet) {
        return bullet.children.stream()
                .filter(child -> child.name.startsWith("action"))
                .toList();
    }

    private Step.Call reference(Element reference) throws PatternException {
        List<Expression> given = new ArrayList<>();
        for (Element child : reference.children) {
            if (child.name.equals("param")) {
                given.add(FormulaParser.of(child));
            }
        }
        return call(
                new Job(labels.resolve(reference), Part.BODY),
                n -> n <= given.size() ? given.get(n - 1) : Expression.of(1));
    }

    private Step.Call call(Job job, IntFunction<Expression> parameter) {
        int routine = numbers.computeIfAbsent(job, fresh -> {
            jobs.add(fresh);
            return jobs.size();
        });
        return new Step.Call(
                routine,
                IntStream.rangeClosed(1, labels.parameters)
                        .mapToObj(n -> new Step.Assign(n, parameter.apply(n)))
                        .toList());
    }
}
