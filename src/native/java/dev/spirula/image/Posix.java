package dev.spirula.image;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import org.graalvm.nativeimage.c.function.CFunction;
import org.graalvm.nativeimage.c.type.CCharPointer;
import org.graalvm.nativeimage.c.type.CTypeConversion;

/** The functions of {@code host.h}, and a few of libc. */
final class Posix {
    static final int STANDARD_INPUT = 0;
    static final int STANDARD_OUTPUT = 1;
    static final int STANDARD_ERROR = 2;

    static final int ENOENT = 2;
    private static final int EEXIST = 17;

    private Posix() {}

    /** Returns the result of a function of {@code host.h}, or throws its failure. */
    static int checked(long result) throws IOException {
        if (result == -EEXIST) {
            throw new FileAlreadyExistsException(null);
        } else if (result < 0) {
            throw new IOException(describe((int) -result));
        }
        return (int) result;
    }

    static String describe(int errno) {
        return CTypeConversion.utf8ToJavaString(strerror(errno));
    }

    static void write(int descriptor, byte[] bytes, int start, int length) throws IOException {
        try (Pinned pinned = new Pinned(bytes)) {
            checked(write(descriptor, pinned.at(start), length));
        }
    }

    @CFunction("host_write")
    private static native long write(int descriptor, CCharPointer bytes, long size);

    @CFunction("host_open")
    static native long open(CCharPointer file);

    @CFunction("host_size")
    static native long size(int descriptor);

    @CFunction("host_read")
    static native long read(int descriptor, CCharPointer bytes, long size);

    @CFunction("host_is_special")
    static native long isSpecial(CCharPointer file);

    @CFunction("host_overwrite")
    static native long overwrite(CCharPointer file, CCharPointer bytes, long size);

    @CFunction("host_replace")
    static native long replace(CCharPointer file, CCharPointer draft, CCharPointer bytes, long size);

    @CFunction("host_make_folder")
    static native long makeFolder(CCharPointer folder);

    @CFunction
    static native void exit(int status);

    @CFunction
    static native int close(int descriptor);

    @CFunction
    static native long readlink(CCharPointer file, CCharPointer target, long size);

    @CFunction
    static native int isatty(int descriptor);

    @CFunction
    static native CCharPointer getenv(CCharPointer variable);

    @CFunction
    private static native CCharPointer strerror(int errno);
}
