package dev.spirula;

import dev.spirula.Diagnostic.Severity;
import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Limits;
import dev.spirula.diagnostic.Warnings;
import dev.spirula.ir.IrModule;
import dev.spirula.ir.print.Printer;
import dev.spirula.lower.debug.SourcePlace;
import dev.spirula.pipeline.Pipeline;
import dev.spirula.read.IrSource;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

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
            throw new CompileException(describe(e.all()), e);
        }
    }

    private List<Diagnostic> describe(List<InputException> refusals) {
        IrModule original = readAgain();
        List<Diagnostic> errors = new ArrayList<>();
        for (InputException refusal : refusals.subList(0, Math.min(refusals.size(), Limits.ERRORS))) {
            List<Diagnostic.Origin> origins = original == null ? List.of() : originsOf(refusal.position(), original);
            errors.add(new Diagnostic(
                    Severity.ERROR, options.worded(refusal.reason()), source.locate(refusal.position()), origins));
        }
        if (refusals.size() > Limits.ERRORS) {
            String message = "too many errors; these are the first " + Limits.ERRORS;
            errors.add(new Diagnostic(Severity.ERROR, message, source.locate(InputException.NO_POSITION), List.of()));
        }
        return errors;
    }

    private Diagnostic describe(Warnings.Warning warning) {
        String others = warning.count() == 1 ? "" : " (the first of " + warning.count() + ")";
        return new Diagnostic(
                Severity.WARNING,
                options.worded(warning.message()) + others,
                source.locate(warning.position()),
                List.of());
    }

    /** The module that was refused is partly transformed. Null if the fault is one of reading. */
    private @Nullable IrModule readAgain() {
        try {
            return source.read(options.target(), workers);
        } catch (InputException e) {
            return null;
        }
    }

    private static List<Diagnostic.Origin> originsOf(int position, IrModule original) {
        List<Diagnostic.Origin> origins = new ArrayList<>();
        try {
            for (SourcePlace place : SourcePlace.at(original, position)) {
                origins.add(new Diagnostic.Origin(place.file(), place.line(), place.column()));
            }
            return origins;
        } catch (InputException e) {
            // The debug information has a fault of its own.
            return List.of();
        }
    }
}
