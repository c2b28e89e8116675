// Preloaded into a process, makes each of its syncs take as many milliseconds longer as the file
// at SYNC_DELAY_FILE says just then.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static int slowly(const char *name, int descriptor) {
  int milliseconds = 0;
  FILE *file = fopen(getenv("SYNC_DELAY_FILE"), "r");
  if (file) {
    if (fscanf(file, "%d", &milliseconds) == 1) usleep(milliseconds * 1000);
    fclose(file);
  }
  int (*sync)(int) = dlsym(RTLD_NEXT, name);
  return sync(descriptor);
}

int fsync(int descriptor) { return slowly("fsync", descriptor); }
int fdatasync(int descriptor) { return slowly("fdatasync", descriptor); }
