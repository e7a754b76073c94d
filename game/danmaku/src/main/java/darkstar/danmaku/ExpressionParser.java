package darkstar.danmaku;

import darkstar.danmaku.math.Trig;
import java.util.Map;

/** Reads arithmetic such as {@code 8 * cos(turn + 60) < 5}. A comparison is 1 if true and 0 if not. */
final class ExpressionParser {
    static final int MAX_LENGTH = 400;

    private final String text;
    private final Map<String, Integer> slots;
    private final String place;
    private int at;

    private ExpressionParser(String text, Map<String, Integer> slots, String place) {
        this.text = text;
        this.slots = slots;
        this.place = place;
    }

    /** {@code slots} are the variables in sight, and {@code place} is for messages. */
    static Expression parse(String text, Map<String, Integer> slots, String place) throws PatternException {
        if (text.length() > MAX_LENGTH) {
            throw new PatternException(
                    place, "the expression is over " + MAX_LENGTH + " characters; split it with \"set\"");
        }
        ExpressionParser parser = new ExpressionParser(text, slots, place);
        Expression whole = parser.comparison();
        parser.skipSpaces();
        if (parser.at < text.length()) {
            throw parser.expected("an operator");
        }
        return whole;
    }

    private Expression comparison() throws PatternException {
        Expression left = sum();
        if (take('<')) {
            Expression right = sum();
            return scope -> left.in(scope) < right.in(scope) ? 1 : 0;
        }
        if (take('>')) {
            Expression right = sum();
            return scope -> left.in(scope) > right.in(scope) ? 1 : 0;
        }
        return left;
    }

    private Expression sum() throws PatternException {
        Expression total = product();
        while (true) {
            Expression left = total;
            if (take('+')) {
                Expression right = product();
                total = scope -> left.in(scope) + right.in(scope);
            } else if (take('-')) {
                Expression right = product();
                total = scope -> left.in(scope) - right.in(scope);
            } else {
                return total;
            }
        }
    }

    private Expression product() throws PatternException {
        Expression total = term();
        while (true) {
            Expression left = total;
            if (take('*')) {
                Expression right = term();
                total = scope -> left.in(scope) * right.in(scope);
            } else if (take('/')) {
                Expression right = term();
                total = scope -> left.in(scope) / right.in(scope);
            } else if (take('%')) {
                Expression right = term();
                total = scope -> left.in(scope) % right.in(scope);
            } else {
                return total;
            }
        }
    }

    private Expression term() throws PatternException {
        if (take('-')) {
            Expression negated = term();
            return scope -> -negated.in(scope);
        }
        if (take('(')) {
            return restOfBrackets();
        }
        int start = at;
        while (at < text.length()
                && (Character.isLetterOrDigit(text.charAt(at)) || "._".indexOf(text.charAt(at)) >= 0)) {
            at++;
        }
        String word = text.substring(start, at);
        if (word.isEmpty()) {
            throw expected("a number or a name");
        }
        if (word.matches("[0-9]+\\.?[0-9]*|\\.[0-9]+")) {
            float constant = Float.parseFloat(word);
            return scope -> constant;
        }
        return take('(') ? function(word, restOfBrackets()) : variable(word);
    }

    private Expression restOfBrackets() throws PatternException {
        Expression inner = comparison();
        if (!take(')')) {
            throw expected("\")\"");
        }
        return inner;
    }

    private Expression function(String name, Expression argument) throws PatternException {
        return switch (name) {
            case "sin" -> scope -> Trig.sin(argument.in(scope));
            case "cos" -> scope -> Trig.cos(argument.in(scope));
            case "sqrt" -> scope -> (float) Math.sqrt(argument.in(scope));
            case "abs" -> scope -> Math.abs(argument.in(scope));
            case "floor" -> scope -> (float) Math.floor(argument.in(scope));
            default ->
                throw new PatternException(place, "no function \"" + name + "\"; use sin, cos, sqrt, abs or floor");
        };
    }

    private Expression variable(String name) throws PatternException {
        Integer known = slots.get(name);
        if (known != null) {
            int slot = known;
            return scope -> scope.variables[slot];
        }
        return switch (name) {
            case "rand" -> scope -> scope.dice.next();
            case "rank" -> scope -> scope.rank;
            default -> throw new PatternException(place, "\"" + name + "\" has no value here; \"set\" it first");
        };
    }

    private boolean take(char symbol) {
        skipSpaces();
        boolean found = at < text.length() && text.charAt(at) == symbol;
        if (found) {
            at++;
        }
        return found;
    }

    private void skipSpaces() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
    }

    private PatternException expected(String what) {
        return new PatternException(place, "expected " + what + " at character " + (at + 1) + " of \"" + text + "\"");
    }
}
