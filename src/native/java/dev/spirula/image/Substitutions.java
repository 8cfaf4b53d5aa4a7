package dev.spirula.image;

import com.oracle.svm.core.annotate.Alias;
import com.oracle.svm.core.annotate.Substitute;
import com.oracle.svm.core.annotate.TargetClass;
import com.oracle.svm.core.annotate.TargetElement;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.Collections;
import java.util.Formatter;
import java.util.Iterator;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.SimpleTimeZone;
import java.util.TimeZone;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Parts of the JDK and of the image's runtime that would need the JDK's native libraries, and what stands in for them. */
@SuppressWarnings({"NullAway.Init", "DoNotCallSuggester"}) // The builder grafts these members onto other classes.
final class Substitutions {
    private Substitutions() {}

    /** There are none to load. The original would also raise the host process's limit on open files. */
    @TargetClass(className = "com.oracle.svm.core.posix.PosixNativeLibrarySupport")
    static final class NativeLibraries {
        @Substitute
        boolean initializeBuiltinLibraries() {
            return true;
        }
    }

    /** This is {@code System.err}, where the runtime reports what no code of ours has caught. */
    @TargetClass(FileOutputStream.class)
    static final class OutputStreams {
        @Substitute
        void writeBytes(byte[] bytes, int start, int length, boolean append) throws IOException {
            Posix.write(descriptor.number, bytes, start, length);
        }

        @Alias
        @TargetElement(name = "fd")
        Descriptor descriptor;
    }

    @TargetClass(FileDescriptor.class)
    static final class Descriptor {
        @Alias
        @TargetElement(name = "fd")
        int number;
    }

    @TargetClass(className = "java.lang.Shutdown")
    static final class Shutdown {
        @Substitute
        static void halt0(int status) {
            Posix.exit(status);
        }
    }

    /** An image has no class path. Searching one would bring in files, URLs and the network. */
    @TargetClass(ServiceLoader.class)
    static final class Services {
        @Substitute
        Iterator<?> newLookupIterator() {
            return Collections.emptyIterator();
        }
    }

    /** No pattern of ours names a character, and the table of names is compressed. */
    @TargetClass(Pattern.class)
    static final class Patterns {
        @Substitute
        @TargetElement(name = "N")
        int namedCharacter() {
            throw new IllegalArgumentException("a pattern names a character");
        }
    }

    /** Nothing of ours tells the time, so the image knows one zone. */
    @TargetClass(TimeZone.class)
    static final class TimeZones {
        @Substitute
        static TimeZone getDefaultRef() {
            return new SimpleTimeZone(0, "UTC");
        }
    }

    @TargetClass(className = "sun.util.calendar.ZoneInfoFile")
    static final class OtherTimeZones {
        @Substitute
        static @Nullable ZoneInfo getZoneInfo0(String name) {
            return null;
        }
    }

    @TargetClass(className = "sun.util.calendar.ZoneInfo")
    static final class ZoneInfo {}

    /** The builder keeps this class in every image. */
    @TargetClass(className = "sun.nio.fs.UnixException")
    static final class UnixException {
        @Alias
        int errno;

        @Substitute
        String errorString() {
            return Posix.describe(errno);
        }
    }

    /** No format of ours has a date, and java.time reads the rules of zones from a file. */
    @TargetClass(className = "java.util.Formatter$FormatSpecifier")
    static final class Formats {
        @Substitute
        void printDateTime(Formatter formatter, Object date, Locale locale) {
            throw new IllegalArgumentException("a format has a date");
        }
    }
}
