package dev.spirula.target;

/** A floating-point guarantee that LLVM's code expects, and that Vulkan gives only with an execution mode, if at all. */
public enum FloatGuarantee {
    SPECIAL_VALUES("special-values", "keep NaN, infinities and the sign of zero"),
    SUBNORMALS("subnormals", "treat subnormals as the input says"),
    ROUNDING("rounding", "round to nearest even"),
    /** The runtime library gives this one, and no mode. */
    ACCURACY("accuracy", "be as accurate as in OpenCL");

    private final String spelling;
    private final String duty;

    FloatGuarantee(String spelling, String duty) {
        this.spelling = spelling;
        this.duty = duty;
    }

    /** What an operation must do, as the end of a sentence. */
    public String duty() {
        return duty;
    }

    /** The item of {@code --relax-floats}. */
    @Override
    public String toString() {
        return spelling;
    }
}
