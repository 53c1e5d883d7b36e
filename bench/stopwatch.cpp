// Usage: stopwatch REPORT CAP_SECONDS PROGRAM [ARGUMENT...]
// Runs the program and writes its wall seconds, peak resident bytes and wait status to REPORT.
//
// Python cannot measure this itself: a child's peak memory starts at the size of its parent,
// and the interpreter's overhead would hide differences between runs of a millisecond.
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
static const long MAXRSS_UNIT = 1;
#else
static const long MAXRSS_UNIT = 1024;
#endif

static double now() {
  timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec + time.tv_nsec * 1e-9;
}

int main(int argc, char** argv) {
  if (argc < 4) return 2;
  const unsigned cap = atoi(argv[2]);
  const double start = now();
  const pid_t child = vfork();
  if (child == 0) {
    alarm(cap);  // An alarm survives exec, so the cap needs no watcher.
    execv(argv[3], argv + 3);
    _exit(127);
  }
  int status;
  rusage usage;
  if (child < 0 || wait4(child, &status, 0, &usage) < 0) return 1;
  const double seconds = now() - start;
  FILE* report = fopen(argv[1], "w");
  if (!report) return 1;
  fprintf(report, "%.9f %ld %d\n", seconds, usage.ru_maxrss * MAXRSS_UNIT, status);
  return fclose(report) != 0;
}
