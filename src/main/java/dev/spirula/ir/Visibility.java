package dev.spirula.ir;

/** Whether a global is seen outside the linked program. */
public enum Visibility {
    DEFAULT,
    HIDDEN,
    PROTECTED
}
