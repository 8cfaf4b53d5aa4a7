package dev.spirula.reflect;

/** What an image view or a texel buffer must be like to suit a binding. */
public interface ImageDescription {
    /** {@return SPIR-V's name for its shape: {@code 1D}, {@code 2D}, {@code 3D}, {@code Cube}, {@code Buffer} and so on} */
    String dimension();

    /** {@return whether it has layers} */
    boolean arrayed();

    /** {@return whether it has several samples in each texel} */
    boolean multisampled();

    /** {@return whether the module says that it holds depths} */
    boolean depth();

    /** {@return SPIR-V's name for its format, such as {@code Rgba8}; {@code Unknown} leaves that to the host} */
    String format();

    /** {@return the <a href="package-summary.html#types">type</a> of a texel's components, as shaders see them} */
    String type();

    /** {@return whether those are integers that the module declares as signed} */
    boolean signed();
}
