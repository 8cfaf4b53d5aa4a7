package dev.spirula;

import dev.spirula.Diagnostic.Severity;
import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Location;
import dev.spirula.diagnostic.Warnings;
import dev.spirula.ir.print.Printer;
import dev.spirula.lower.debug.SourcePlace;
import dev.spirula.pipeline.Pipeline;
import dev.spirula.read.IrSource;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Takes one input through the pipeline, and turns the positions of its faults into places that people can find. */
record Compilation(IrSource source, Options options, Workers workers) {
    Result run() {
        return locatingFaults(() -> {
            Pipeline pipeline = new Pipeline(source, options.settings(), workers);
            int[] words = pipeline.compile();
            List<Diagnostic> warnings = new ArrayList<>();
            for (Warnings.Warning warning : pipeline.module().warnings().list()) {
                warnings.add(describe(warning));
            }
            return new Result(words, warnings);
        });
    }

    /** Returns the IR that the named steps leave. */
    String runSteps(List<String> steps) {
        return locatingFaults(() -> {
            Pipeline pipeline = new Pipeline(source, options.settings(), workers);
            pipeline.runOnly(steps);
            return Printer.print(pipeline.module());
        });
    }

    private <T> T locatingFaults(Supplier<T> work) {
        try {
            return work.get();
        } catch (InputException e) {
            Location place = source.locate(e.position());
            throw new CompileException(
                    new Diagnostic(Severity.ERROR, String.valueOf(e.getMessage()), place, originsOf(e.position())), e);
        }
    }

    private Diagnostic describe(Warnings.Warning warning) {
        String others = warning.count() == 1 ? "" : " (the first of " + warning.count() + ")";
        return new Diagnostic(
                Severity.WARNING, warning.message() + others, source.locate(warning.position()), List.of());
    }

    /** Reads the input again, since the module that was refused is partly transformed. */
    private List<Diagnostic.Origin> originsOf(int position) {
        List<Diagnostic.Origin> origins = new ArrayList<>();
        try {
            for (SourcePlace place : SourcePlace.at(source.read(options.target(), workers), position)) {
                origins.add(new Diagnostic.Origin(place.file(), place.line(), place.column()));
            }
            return origins;
        } catch (InputException e) {
            // The fault is one of reading, or the debug information has one of its own.
            return List.of();
        }
    }
}
