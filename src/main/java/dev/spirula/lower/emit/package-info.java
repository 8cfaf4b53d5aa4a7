/**
 * What all lowering code shares: the SPIR-V ids of the module's types, constants and globals, and of one function's
 * values. {@link dev.spirula.lower.emit.ModuleEmitter} and {@link dev.spirula.lower.emit.FunctionEmitter} hold them.
 *
 * <p>LLVM's pointers are opaque and SPIR-V's are typed. Each pointer value is given one <em>pointee</em> where it is
 * defined, and a use that needs another gets a cast. Any choice of pointee is therefore correct, and a good one only
 * saves casts. Where nothing better is known, and always inside memory and aggregates, the pointee is {@code i8}.
 *
 * <p>May use {@code ir.*}, {@code spirv}, {@code spirv.grammar}, {@code spirv.module} and {@code target.*}.
 */
@NullMarked
package dev.spirula.lower.emit;

import org.jspecify.annotations.NullMarked;
