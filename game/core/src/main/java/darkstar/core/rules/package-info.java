/**
 * Every number and switch of play.
 *
 * <p>{@link darkstar.core.rules.Rules} declares each rule once, with its unit, range and help. All that reads, checks,
 * lists or edits rules works from that declaration, through {@link darkstar.core.rules.RuleDeclaration}. The values themselves
 * come from presets and players' files; only a solo stage sets a few from code.
 */
@NullMarked
package darkstar.core.rules;

import org.jspecify.annotations.NullMarked;
