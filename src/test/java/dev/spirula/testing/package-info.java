/** What tests share: the reference tools of LLVM and Khronos, and the drivers that run compiled modules. */
@NullMarked
package dev.spirula.testing;

import org.jspecify.annotations.NullMarked;
