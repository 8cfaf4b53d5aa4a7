/**
 * LLVM IR as data. It keeps what can affect a SPIR-V module; the readers check and drop the rest.
 *
 * <p>Start with {@link dev.spirula.ir.IrModule}, which holds functions of blocks of {@link dev.spirula.ir.Instruction}s.
 * {@link dev.spirula.ir.operation.Opcode} and {@link dev.spirula.ir.operation.Intrinsic} list what those can do, and a {@link
 * dev.spirula.ir.edit.Builder} makes new ones.
 *
 * <ul>
 *   <li>Types are interned, and compare with {@code ==}. Constants are immutable and are not interned.
 *   <li>Parameters and instructions have ids that are dense within their function, and blocks have indices. Facts about
 *       them live in side tables, such as a {@link dev.spirula.ir.ValueMap}.
 *   <li>There are no use lists and no parent pointers. A transform rebuilds blocks through a {@link
 *       dev.spirula.ir.edit.Rewriter}, or collects {@link dev.spirula.ir.edit.Replacements} and applies them in one sweep.
 *   <li>A call of a known intrinsic is an instruction of its own, with no callee and no declaration.
 *   <li>A function's body belongs to one thread at a time. Types and metadata may be shared.
 * </ul>
 *
 * <p>May use {@code ir.*}.
 */
@NullMarked
package dev.spirula.ir;

import org.jspecify.annotations.NullMarked;
