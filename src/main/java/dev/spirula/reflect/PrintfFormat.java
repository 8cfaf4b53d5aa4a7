package dev.spirula.reflect;

import java.util.List;

/**
 * A string that a kernel on Vulkan prints. The first word of {@code printf}'s buffer counts the words after it. Each call
 * has left there the id of its format, and then its arguments. An argument of {@code %s} is the id of another string.
 */
public interface PrintfFormat {
    /** {@return the number that stands for it in the buffer} */
    int id();

    /** {@return the string} */
    String text();

    /** {@return the bytes that each argument takes in the buffer} */
    List<Integer> argumentSizes();
}
