package dev.spirula.reflect;

/** A constant that the host may set when it builds a program or a pipeline. */
public interface SpecializationConstant {
    /** {@return the number by which the host sets it} */
    int id();

    /** {@return its <a href="package-summary.html#types">type</a>, which is a scalar} */
    String type();

    /** {@return the bits of its default value, in the low end; true is 1} */
    long defaultBits();

    /** {@return its name, which is empty if the module has none} */
    String name();

    /** {@return whether it is an integer that the module declares as signed} */
    boolean signed();
}
