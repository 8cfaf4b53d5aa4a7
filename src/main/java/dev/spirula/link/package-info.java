/**
 * Makes one module of several inputs, by LangRef's rules, and reads only the bodies that it needs. Start with {@link
 * dev.spirula.link.Program}. The linker in {@code spirv.module} is another thing: it joins the words of one module.
 *
 * <p>May use {@code ir.*}, {@code read} and {@code target}.
 */
@NullMarked
package dev.spirula.link;

import org.jspecify.annotations.NullMarked;
