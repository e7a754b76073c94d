package darkstar.danmaku.bulletml;

import darkstar.danmaku.pattern.Expression;
import darkstar.danmaku.pattern.Operator;
import darkstar.danmaku.pattern.PatternException;
import darkstar.danmaku.pattern.Sense;
import darkstar.danmaku.pattern.Step;
import java.util.ArrayList;
import java.util.List;

/** Translates the elements that give directions and speeds. */
final class MotionTranslator {
    /** A task's latest direction (as a yaw) and speed, which {@code sequence} builds on. */
    static final Expression.Variable LAST_YAW = new Expression.Variable(-1);

    static final Expression.Variable LAST_SPEED = new Expression.Variable(-2);
    static final Expression USUAL_SPEED = Expression.of(1);

    /** A scratch slot, for loop counters and for a term that must be worked out only once. */
    static final Expression.Variable SPARE = new Expression.Variable(0);

    private final boolean horizontal;

    MotionTranslator(boolean horizontal) {
        this.horizontal = horizontal;
    }

    Step fireDirection(Element direction) throws PatternException {
        return new Step.Assign(
                LAST_YAW.slot(),
                direction.type.equals("sequence")
                        ? LAST_YAW.minus(FormulaParser.of(direction)).apply(Operator.OR, Sense.AIM)
                        : yaw(direction));
    }

    Step fireSpeed(Element speed) throws PatternException {
        return new Step.Assign(
                LAST_SPEED.slot(),
                speed.type.equals("sequence")
                        ? LAST_SPEED.plus(FormulaParser.of(speed)).apply(Operator.OR, USUAL_SPEED)
                        : goal(Sense.SPEED, speed, 1));
    }

    /** Translates a changeDirection, a changeSpeed or an accel. */
    List<Step> change(Element change) throws PatternException {
        List<Step> steps = new ArrayList<>();
        steps.add(new Step.Assign(
                SPARE.slot(), FormulaParser.of(change.required("term")).apply(Operator.WHOLE)));
        if (change.name.equals("changeDirection")) {
            Element direction = change.required("direction");
            Expression turn = direction.type.equals("sequence")
                    ? FormulaParser.of(direction).times(SPARE).times(Expression.of(-1))
                    : yaw(direction).minus(Sense.HEADING).apply(Operator.SHORTEST);
            steps.add(new Step.Steer(Sense.HEADING, Sense.HEADING.plus(turn), SPARE));
        } else if (change.name.equals("changeSpeed")) {
            steps.add(new Step.Steer(Sense.SPEED, goal(Sense.SPEED, change.required("speed"), 1), SPARE));
        } else {
            for (Element axis : change.children) {
                boolean across = axis.name.equals("horizontal");
                if (across || axis.name.equals("vertical")) {
                    Sense slide = across == horizontal ? Sense.SLIDE_Z : Sense.SLIDE_X;
                    steps.add(new Step.Steer(slide, goal(slide, axis, across && horizontal ? -1 : 1), SPARE));
                }
            }
        }
        return steps;
    }

    private Expression yaw(Element direction) throws PatternException {
        Expression base = switch (direction.type) {
            case "", "aim" -> Sense.AIM;
            case "relative" -> Sense.HEADING;
            case "absolute" -> Expression.of(horizontal ? 270 : 180);
            default ->
                throw direction.fault(
                        "has the type \"" + direction.type + "\"; use aim, absolute, relative or sequence");
        };
        return base.minus(FormulaParser.of(direction));
    }

    private static Expression goal(Sense current, Element element, int sign) throws PatternException {
        Expression value =
                sign > 0 ? FormulaParser.of(element) : Expression.of(0).minus(FormulaParser.of(element));
        return switch (element.type) {
            case "", "absolute" -> value;
            case "relative" -> current.plus(value);
            case "sequence" -> current.plus(value.times(SPARE));
            default -> throw element.fault("has the type \"" + element.type + "\"; use absolute, relative or sequence");
        };
    }
}
