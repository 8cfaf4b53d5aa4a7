package dev.spirula.spirv.module;

import dev.spirula.spirv.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The parts of a module that are written in the order given. The linker reaches all the rest from them. */
final class Outline {
    final Needs needs = new Needs();
    final Words kept = new Words();

    /** Entry points, still without their interfaces. */
    final Set<Statement> entryPoints = new LinkedHashSet<>();

    /** The variables that each entry point lists although it may not use them. */
    final Map<Integer, int[]> furtherInterfaces = new HashMap<>();

    final Set<Statement> executionModes = new LinkedHashSet<>();
    final Set<Statement> sources = new LinkedHashSet<>();
    final List<FinishedFunction> declarations = new ArrayList<>();
    final List<FinishedFunction> definitions = new ArrayList<>();

    @Nullable
    Statement memoryModel;

    int generator;
}
