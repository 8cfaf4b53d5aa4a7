package dev.spirula.reflect;

import java.util.Optional;
import java.util.OptionalInt;

/** An input or an output of a shader stage. */
public interface StageVariable {
    /** {@return its name, which is empty if the input has none} */
    String name();

    /** {@return its <a href="package-summary.html#types">type</a>} */
    String type();

    /** {@return its first location, unless it is built in} */
    OptionalInt location();

    /** {@return SPIR-V's name for it if it is built in, such as {@code Position}} */
    Optional<String> builtIn();
}
