package dev.spirula.reflect;

import java.util.List;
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

    /** {@return whether it is made of integers that the module declares as signed} */
    boolean signed();

    /** {@return how many locations it takes, for one vertex if it is an array with an element for each; 0 without any} */
    long locationCount();

    /** {@return its first component within a location, from 0 to 3} */
    int component();

    /** {@return which input of the blend equation a fragment shader's output is; otherwise 0} */
    int index();

    /**
     * {@return the {@code VkFormat} that has just the components of one of its vectors or scalars, as for a vertex
     * attribute; 0 if there is none}
     */
    int vulkanFormat();

    /** {@return SPIR-V's names for how it is interpolated or shared, such as {@code Flat} and {@code Patch}} */
    List<String> qualifiers();

    /** {@return its semantic in HLSL, which is empty if the module has none} */
    String semantic();

    /** {@return the fields of a block or a structure, or of an array's first element} */
    List<StageVariable> members();
}
