package dev.spirula;

import dev.spirula.Diagnostic.Severity;
import dev.spirula.concurrent.Workers;
import dev.spirula.diagnostic.InputException;
import dev.spirula.diagnostic.Location;
import dev.spirula.diagnostic.Warnings;
import dev.spirula.lower.debug.SourcePlace;
import dev.spirula.read.IrSource;
import java.util.ArrayList;
import java.util.List;

/** Takes one input through the pipeline, and turns the positions of its faults into places that people can find. */
record Compilation(IrSource source, Options options, Workers workers) {
    Result run() {
        try {
            Pipeline.Output output = Pipeline.run(source, options, workers);
            List<Diagnostic> warnings = new ArrayList<>();
            for (Warnings.Warning warning : output.warnings().list()) {
                warnings.add(describe(warning));
            }
            return new Result(output.words(), warnings);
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
