/* Linked into a solution to profile it. Each few milliseconds of CPU time, it writes the stack's addresses as a line. */
#define _DEFAULT_SOURCE 1
#include <execinfo.h>
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

#define DEPTH 96
/* The handler's own frame, and the system's that called it. */
#define OWN_FRAMES 2

static int samples;

static void take_sample(int signal) {
  void *frames[DEPTH];
  char line[DEPTH * 17], *end = line;
  int count = backtrace(frames, DEPTH);
  for (int i = OWN_FRAMES; i < count; i++) {
    /* A return address is that of the instruction after the call. */
    uint64_t address = (uintptr_t)frames[i] - (i > OWN_FRAMES);
    for (int shift = 60; shift >= 0; shift -= 4) *end++ = "0123456789abcdef"[address >> shift & 15];
    *end++ = i + 1 < count ? ' ' : '\n';
  }
  if (write(samples, line, end - line) < 0) (void)signal;
}

__attribute__((constructor)) static void start_sampling(void) {
  /* The first call loads the unwinder, which a signal handler must not do. */
  void *frame;
  backtrace(&frame, 1);
  samples = open(getenv("JUDGE_PROFILE"), O_WRONLY | O_CREAT | O_APPEND, 0600);
  signal(SIGPROF, take_sample);
  struct itimerval every = {{0, 2000}, {0, 2000}};
  setitimer(ITIMER_PROF, &every, NULL);
}
