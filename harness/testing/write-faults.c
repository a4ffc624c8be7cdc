/* Preloaded into a command, it makes a disk run out of room, with no mount and no privilege. For Linux.
 * A file whose path matches the glob FULL_FILES can hold only FULL_AT bytes: a write that crosses that size is cut
 * short, and the next one fails, as on a real disk. */
#define _GNU_SOURCE
#include <errno.h>
#include <fnmatch.h>
#include <linux/capability.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Root gives up its right to write anywhere, so that permissions hold for it as for any owner. */
__attribute__((constructor)) static void obey_permissions(void) {
  struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
  struct __user_cap_data_struct rights[2];
  if (syscall(SYS_capget, &header, rights)) return;
  rights[0].effective &= ~(1u << CAP_DAC_OVERRIDE);
  rights[0].permitted &= ~(1u << CAP_DAC_OVERRIDE);
  syscall(SYS_capset, &header, rights);
}

/* How many of `size` bytes a file still has room for, or -1 if it is full. */
static ssize_t room_for(int fd, size_t size) {
  char link[32], file[4096] = "";
  const char *glob = getenv("FULL_FILES");
  struct stat info;
  snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
  if (!glob || !size || readlink(link, file, sizeof file - 1) < 0 || fnmatch(glob, file, 0) || fstat(fd, &info))
    return size;
  long room = atol(getenv("FULL_AT")) - info.st_size;
  if (room > 0) return room < (long)size ? room : (long)size;
  errno = ENOSPC;
  return -1;
}

ssize_t write(int fd, const void *data, size_t size) {
  ssize_t room = room_for(fd, size);
  return room < 0 ? -1 : syscall(SYS_write, fd, data, room);
}

ssize_t pwrite64(int fd, const void *data, size_t size, off64_t offset) {
  ssize_t room = room_for(fd, size);
  return room < 0 ? -1 : syscall(SYS_pwrite64, fd, data, room, offset);
}
