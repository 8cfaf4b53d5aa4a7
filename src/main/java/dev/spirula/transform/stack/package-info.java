/**
 * Memory that lasts as long as a call. A function of SPIR-V has a fixed set of variables and may not call itself, so
 * what needs more takes it from a <em>stack</em>: an array in private memory, which grows upwards.
 *
 * <p>{@link dev.spirula.transform.stack.FixAllocas} makes variables of all the allocas that it can. Then {@link
 * dev.spirula.transform.stack.UseStack} runs these phases:
 *
 * <ol>
 *   <li>{@code CallCycles} finds the cycles of calls. The functions of a {@code Cycle} are its <em>members</em>, and
 *       their calls of each other are <em>inner</em> calls.
 *   <li>{@code PrepareMember} puts a member's variables in values, and {@code TailCalls} ends a block at each inner call.
 *   <li>{@code GroupOperations} refuses a cycle that cannot be merged.
 *   <li>{@code StackFrame} lays out what a member keeps across its inner calls, and {@code MovedBody} copies the member
 *       into the {@code ResumeLoop} of its cycle.
 *   <li>{@code PassStack} declares the stack, and hands it down to each function that has a {@code StackView}.
 * </ol>
 *
 * <p>May use {@code ir.*}, {@code spirv}, {@code target.*}, {@code transform}, {@code transform.normalize} and
 * {@code transform.optimize}.
 */
@NullMarked
package dev.spirula.transform.stack;

import org.jspecify.annotations.NullMarked;
