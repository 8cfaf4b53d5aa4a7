/* What NativeHost asks of the system. Unless it says otherwise, a function that fails returns minus its errno. */
#ifndef SPIRULA_HOST_H
#define SPIRULA_HOST_H

#include <stddef.h>

/* Returns a descriptor for reading. */
long host_open(const char *file);

/* The size of a regular file, and otherwise 0. */
long host_size(int descriptor);

long host_read(int descriptor, void *bytes, size_t size);

/* Writes all the bytes. */
long host_write(int descriptor, const void *bytes, size_t size);

/* These do what the methods of the Java interface Host do. */
long host_is_special(const char *file);
long host_overwrite(const char *file, const void *bytes, size_t size);
long host_replace(const char *file, const char *draft, const void *bytes, size_t size);

/* Makes one folder, unless it exists. */
long host_make_folder(const char *folder);

/* Waits until host_replace has no draft, and keeps it from making one. */
void host_forbid_drafts(void);
void host_allow_drafts(void);

#endif
