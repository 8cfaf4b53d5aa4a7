package dev.spirula.cli;

import dev.spirula.diagnostic.Spelling;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.cli.CommandLine;
import org.apache.commons.cli.DefaultParser;
import org.apache.commons.cli.MissingArgumentException;
import org.apache.commons.cli.Option;
import org.apache.commons.cli.Options;
import org.apache.commons.cli.ParseException;
import org.apache.commons.cli.UnrecognizedOptionException;
import org.jspecify.annotations.Nullable;

/** A command line, split into flags and files by LLVM's rules. */
final class Arguments {
    /** Flags are looked up by {@link Option}, since a look-up by name uses a stream, which slows start-up. */
    private final Options known;

    private final CommandLine line;

    private Arguments(Options known, CommandLine line) {
        this.known = known;
        this.line = line;
    }

    static Arguments parse(List<String> arguments) throws CommandException {
        Options known = new Options();
        for (Flag flag : Flag.values()) {
            Option option = new Option(null, flag.spelling(), flag.valueCount() > 0, null);
            if (flag.valueCount() > 1) {
                option.setArgs(flag.valueCount());
            }
            known.addOption(option);
        }
        List<String> heeded = new ArrayList<>();
        for (String argument : arguments) {
            if (!argument.startsWith("-")) {
                heeded.add(argument);
            } else if (!ForeignFlags.isHarmless(nameOf(argument))) {
                heeded.add(withIntrinsicPrefixes(withTruthValue(withLevelApart(argument))));
            }
        }
        try {
            return new Arguments(known, new WholeWordParser().parse(known, heeded.toArray(new String[0])));
        } catch (ParseException e) {
            throw new CommandException(describe(e));
        }
    }

    boolean has(Flag flag) {
        return line.hasOption(known.getOption(flag.spelling()));
    }

    /** Returns the last value given to a flag, so that a later flag overrides an earlier one. */
    @Nullable
    String value(Flag flag) {
        List<String> values = values(flag);
        return values.isEmpty() ? null : values.getLast();
    }

    /** Returns the items of a flag that takes comma-separated lists, and may be repeated. */
    List<String> items(Flag flag) {
        List<String> items =
                new ArrayList<>(List.of(String.join(",", values(flag)).split(",")));
        items.removeIf(String::isEmpty);
        return items;
    }

    List<String> files() {
        return line.getArgList();
    }

    List<String> values(Flag flag) {
        String[] values = line.getOptionValues(known.getOption(flag.spelling()));
        return values == null ? List.of() : List.of(values);
    }

    /** Rewrites {@code -O2}, the only flag that is joined to its value, as {@code -O=2}. */
    private static String withLevelApart(String argument) {
        String name = nameOf(argument);
        boolean joined = name.length() > 1 && name.startsWith(Flag.LEVEL.spelling());
        return joined ? "-" + Flag.LEVEL.spelling() + "=" + name.substring(1) : argument;
    }

    /** As in LLVM, {@code -verify-each} takes an optional value, which defaults to true. */
    private static String withTruthValue(String argument) {
        return nameOf(argument).equals(Flag.VERIFY_EACH.spelling()) && !argument.contains("=")
                ? argument + "=true"
                : argument;
    }

    /** A flag that allows unknown intrinsics, but lists no prefix, allows all of {@code llvm.}. */
    private static String withIntrinsicPrefixes(String argument) {
        String flag = nameOf(argument);
        if (!flag.equals(Flag.UNKNOWN_INTRINSICS.spelling()) && !flag.equals(Flag.NAMED_INTRINSICS.spelling())) {
            return argument;
        }
        String prefixes = argument.contains("=") ? argument.substring(argument.indexOf('=') + 1) : "";
        return "-" + flag + "=" + (prefixes.isEmpty() ? "llvm." : prefixes);
    }

    /** What stands between a flag's dashes and its value. */
    private static String nameOf(String flag) {
        int equals = flag.indexOf('=');
        return flag.substring(dashesOf(flag).length(), equals < 0 ? flag.length() : equals);
    }

    private static String dashesOf(String flag) {
        return flag.startsWith("--") ? "--" : "-";
    }

    private static String describe(ParseException fault) {
        if (fault instanceof MissingArgumentException missing) {
            Option flag = missing.getOption();
            return "-" + flag.getLongOpt() + (flag.getArgs() > 1 ? " needs a number and a set" : " needs a value");
        }
        if (fault instanceof UnrecognizedOptionException unknown) {
            return describeUnknown(unknown.getOption());
        }
        return String.valueOf(fault.getMessage());
    }

    private static String describeUnknown(String argument) {
        String dashes = dashesOf(argument);
        String written = dashes + nameOf(argument);
        String refusal = ForeignFlags.refusal(nameOf(argument));
        if (refusal != null) {
            return written + " is not supported: " + refusal;
        }
        List<String> spellings = new ArrayList<>();
        for (Flag flag : Flag.values()) {
            spellings.add(dashes + flag.spelling());
        }
        if (spellings.contains(written)) {
            return written + " takes no value";
        }
        String suggestion = Spelling.suggestion(written, spellings);
        return "unknown flag '" + written + "'" + (suggestion.isEmpty() ? "; see --help" : suggestion);
    }

    /** Takes no abbreviations, and does not read {@code -opaque} as {@code -o paque}. */
    private static final class WholeWordParser extends DefaultParser {
        WholeWordParser() {
            super(/* allowPartialMatching= */ false);
        }

        @Override
        protected void handleConcatenatedOptions(String token) throws ParseException {
            throw new UnrecognizedOptionException(token, token);
        }
    }
}
