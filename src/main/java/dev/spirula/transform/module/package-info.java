/**
 * Rewrites what reaches beyond one function: aliases, special globals, variables and their initializers, and signatures
 * together with their calls. Each public class is a step of its own, and
 * {@link dev.spirula.transform.module.ResolveAliases} is a typical one.
 */
@NullMarked
package dev.spirula.transform.module;

import org.jspecify.annotations.NullMarked;
