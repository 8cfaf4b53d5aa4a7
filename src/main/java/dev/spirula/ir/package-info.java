/**
 * LLVM IR as data. It keeps what can affect a SPIR-V module; the readers check and drop the rest.
 *
 * <p>This package holds the structure: an {@link dev.spirula.ir.IrModule} has globals, a function has blocks, and a block
 * has instructions. Their parts are in {@code type}, {@code constant}, {@code metadata} and {@code operation}; the other
 * subpackages analyse, edit, print and verify IR, and read mangled names.
 *
 * <ul>
 *   <li>Types are interned, and compare with {@code ==}. Constants are immutable and are not interned.
 *   <li>Parameters and instructions have ids that are dense within their function, and blocks have indices. Facts about
 *       them live in side tables, such as a {@link dev.spirula.ir.ValueMap}.
 *   <li>There are no use lists and no parent pointers. A transform rebuilds blocks through a {@link
 *       dev.spirula.ir.edit.Rewriter}, or collects {@link dev.spirula.ir.edit.Replacements} and applies them in one sweep.
 *   <li>A call of a known intrinsic is an instruction of its own, with no callee and no declaration. So is a
 *       SPIR-V instruction that LLVM has no equivalent for, under the opcode {@code SPIRV}.
 *   <li>A function's body belongs to one thread at a time. Types and metadata may be shared.
 * </ul>
 *
 * <p>May use {@code ir.*}.
 */
@NullMarked
package dev.spirula.ir;

import org.jspecify.annotations.NullMarked;
