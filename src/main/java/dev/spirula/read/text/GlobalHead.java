package dev.spirula.read.text;

import dev.spirula.ir.GlobalValue;
import java.util.List;

/**
 * A global of which enough has been parsed for others to refer to it.
 *
 * @param rest the offset at which parsing goes on
 * @param isDefinition whether a body, an initializer or an aliasee is to come
 * @param parameterNames the offset at which the name of each of a function's parameters is, or would be
 */
record GlobalHead(GlobalValue global, int rest, boolean isDefinition, List<Integer> parameterNames) {}
