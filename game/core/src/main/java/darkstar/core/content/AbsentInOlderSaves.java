package darkstar.core.content;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks a field that older saves lack. While the field holds its default, it is left out of hashes and of JSON, so a
 * match that does not use it is saved exactly as before. A save without the field reads as that default.
 *
 * <p>The default is zero or false for a primitive, empty for a list, and null for any other type, which must therefore
 * be {@code @Nullable}.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface AbsentInOlderSaves {}
