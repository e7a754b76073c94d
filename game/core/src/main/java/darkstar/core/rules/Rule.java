package darkstar.core.rules;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Declares a rule. A switch has no unit or range. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
@interface Rule {
    String help();

    String unit() default "";

    double min() default 0;

    double max() default 1;

    /**
     * The value that plays as the game did before this rule existed, which saves that lack it are given. Every new rule
     * needs one.
     */
    double formerly() default Double.NaN;

    /** The save format that a match needs once this rule differs from {@link #formerly}, which an older game would ignore. */
    int format() default 1;
}
