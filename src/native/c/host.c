/* The image's threads take no signals, so no call is interrupted, and a closed pipe is an error like any other. */
#include "host.h"

#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

/* Shared by the threads that have a draft. */
static pthread_rwlock_t drafts = PTHREAD_RWLOCK_WRITER_NONRECURSIVE_INITIALIZER_NP;

static long checked(long result) { return result < 0 ? -errno : result; }

long host_open(const char *file) { return checked(open(file, O_RDONLY | O_CLOEXEC)); }

long host_size(int descriptor) {
    struct stat status;
    return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
}

long host_read(int descriptor, void *bytes, size_t size) { return checked(read(descriptor, bytes, size)); }

long host_write(int descriptor, const void *bytes, size_t size) {
    for (size_t done = 0; done < size;) {
        long written = checked(write(descriptor, (const char *)bytes + done, size - done));
        if (written < 0) {
            return written;
        }
        done += (size_t)written;
    }
    return 0;
}

static long write_and_close(int descriptor, const void *bytes, size_t size) {
    long written = host_write(descriptor, bytes, size);
    long closed = checked(close(descriptor));
    return written < 0 ? written : closed;
}

long host_is_special(const char *file) {
    struct stat status;
    return stat(file, &status) == 0 && !S_ISREG(status.st_mode);
}

long host_overwrite(const char *file, const void *bytes, size_t size) {
    int descriptor = open(file, O_WRONLY | O_TRUNC | O_CLOEXEC);
    return descriptor < 0 ? -errno : write_and_close(descriptor, bytes, size);
}

/* Before it renames onto a file, ext4 starts writing to the disk, which takes as long as a small compilation. */
static long put_in_place(const char *draft, const char *file) {
    if (renameat2(AT_FDCWD, draft, AT_FDCWD, file, RENAME_EXCHANGE) == 0) {
        return checked(unlink(draft));
    }
    return checked(rename(draft, file));
}

static long write_and_rename(const char *file, const char *draft, const void *bytes, size_t size) {
    int descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE);
    if (descriptor < 0) {
        return -errno;
    }
    long result = write_and_close(descriptor, bytes, size);
    if (result == 0) {
        result = put_in_place(draft, file);
    }
    if (result < 0) {
        unlink(draft);
    }
    return result;
}

long host_replace(const char *file, const char *draft, const void *bytes, size_t size) {
    pthread_rwlock_rdlock(&drafts);
    long result = write_and_rename(file, draft, bytes, size);
    pthread_rwlock_unlock(&drafts);
    return result;
}

long host_make_folder(const char *folder) {
    long result = checked(mkdir(folder, ACCESSPERMS));
    struct stat status;
    return result < 0 && stat(folder, &status) == 0 && S_ISDIR(status.st_mode) ? 0 : result;
}

void host_forbid_drafts(void) { pthread_rwlock_wrlock(&drafts); }

void host_allow_drafts(void) { pthread_rwlock_unlock(&drafts); }
