package darkstar.danmaku.bulletml;

import darkstar.danmaku.pattern.Expression;
import darkstar.danmaku.pattern.Operator;
import darkstar.danmaku.pattern.PatternException;
import darkstar.danmaku.pattern.Sense;

/** Reads an element's arithmetic, such as {@code 10 + $rank * (5 - $1)}. The parameter {@code $n} is slot n. */
final class FormulaParser {
    private static final int LONGEST = 400;

    private final Element element;
    private final String text;
    private int at;

    private FormulaParser(Element element) {
        this.element = element;
        text = element.text.toString().replaceAll("\\s+", " ").strip();
    }

    /** An empty element is 0. */
    static Expression of(Element element) throws PatternException {
        FormulaParser formula = new FormulaParser(element);
        if (formula.text.length() > LONGEST) {
            throw element.fault("has over " + LONGEST + " characters; shorten it");
        }
        Expression whole = formula.text.isEmpty() ? Expression.of(0) : formula.sum();
        if (formula.at < formula.text.length()) {
            throw formula.expected("+, -, * or /");
        }
        return whole;
    }

    private Expression sum() throws PatternException {
        Expression total = product();
        while (true) {
            if (take("+")) {
                total = total.plus(product());
            } else if (take("-")) {
                total = total.minus(product());
            } else {
                return total;
            }
        }
    }

    private Expression product() throws PatternException {
        Expression total = term();
        while (true) {
            if (take("*")) {
                total = total.times(term());
            } else if (take("/")) {
                total = total.apply(Operator.DIVIDE, term());
            } else if (take("%")) {
                Expression divisor = term();
                total = total.apply(Operator.MODULO, divisor);
            } else {
                return total;
            }
        }
    }

    private Expression term() throws PatternException {
        if (take("-")) {
            return Expression.of(0).minus(term());
        } else if (take("+")) {
            return term();
        } else if (take("(")) {
            Expression inner = sum();
            if (!take(")")) {
                throw expected("\")\"");
            }
            return inner;
        } else if (take("$rank")) {
            return Sense.RANK;
        } else if (take("$rand")) {
            return Sense.RAND;
        }
        int start = at;
        while (at < text.length() && "$.0123456789".indexOf(text.charAt(at)) >= 0) {
            at++;
        }
        String word = text.substring(start, at);
        if (word.matches("\\$[1-9]")) {
            return new Expression.Variable(word.charAt(1) - '0');
        } else if (word.matches("\\d+\\.?\\d*|\\.\\d+")) {
            return Expression.of(Double.parseDouble(word));
        }
        at = start;
        throw expected("a number, $rank, $rand or $1 to $9");
    }

    private boolean take(String token) {
        if (text.startsWith(" ", at)) {
            at++;
        }
        boolean found = text.startsWith(token, at);
        at += found ? token.length() : 0;
        return found;
    }

    private PatternException expected(String what) {
        return element.fault("needs " + what + " at character " + (at + 1) + " of \"" + text + "\"");
    }
}
