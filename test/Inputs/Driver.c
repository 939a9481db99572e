/*===- Driver.c - A stand-in for libcuda.so.1 -----------------------*- C
-*-===*\
|*                                                                            *|
|* SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception                    *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

/* STAND_IN_VERSION is its CUDA version (12040), STAND_IN_GPUS its devices
   ("86 120"), and STAND_IN_FAILURE the result of cuInit. It runs no PTX: a
   launch stores the squares of the thread numbers if the module has that
   kernel. */

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#pragma GCC visibility push(default)

enum { Success = 0, InvalidValue = 1, NotInitialized = 3, NotFound = 500 };

static int IsInitialized;
static unsigned Memory[1024];

/** The Index-th number in an environment variable, or 0. */
static int readNumber(const char *Variable, int Index) {
  char *Rest = getenv(Variable);
  long Number = 0;
  while (Rest && Index-- >= 0)
    Number = strtol(Rest, &Rest, 10);
  return (int)Number;
}

int cuDriverGetVersion(int *Version) {
  *Version = readNumber("STAND_IN_VERSION", 0);
  return Success;
}

int cuInit(unsigned Flags) {
  IsInitialized = !Flags;
  return readNumber("STAND_IN_FAILURE", 0);
}

int cuDeviceGetCount(int *Count) {
  for (*Count = 0; readNumber("STAND_IN_GPUS", *Count);)
    ++*Count;
  return IsInitialized ? Success : NotInitialized;
}

/* Handles differ from ordinals, so that mixing them up shows. */
int cuDeviceGet(int *Device, int Ordinal) {
  *Device = Ordinal + 100;
  return Success;
}

int cuDeviceGetAttribute(int *Value, int Attribute, int Device) {
  int Number = readNumber("STAND_IN_GPUS", Device - 100);
  *Value = Attribute == 75 ? Number / 10 : Number % 10;
  return Number && (Attribute == 75 || Attribute == 76) ? Success
                                                        : InvalidValue;
}

int cuDevicePrimaryCtxRetain(void **Context, int Device) {
  *Context = Memory;
  return Device == 100 ? Success : InvalidValue;
}

int cuCtxSetCurrent(void *Context) {
  return Context == Memory ? Success : InvalidValue;
}

int cuModuleLoadData(const void **Module, const char *Image) {
  *Module = Image;
  return Success;
}

int cuModuleGetFunction(const void **Function, const char *Module,
                        const char *Name) {
  const char *Entry = strstr(Module, ".entry ");
  *Function = Entry;
  return Entry && !strncmp(Entry + 7, Name, strlen(Name)) ? Success : NotFound;
}

int cuMemAlloc_v2(uint64_t *Address, size_t Size) {
  *Address = (uintptr_t)Memory;
  return Size <= sizeof(Memory) ? Success : InvalidValue;
}

int cuLaunchKernel(void *Function, unsigned GridX, unsigned GridY,
                   unsigned GridZ, unsigned BlockX, unsigned BlockY,
                   unsigned BlockZ, unsigned SharedBytes, void *Stream,
                   void **Parameters, void **Extra) {
  if (!Function || GridX * GridY * GridZ * BlockY * BlockZ != 1 ||
      SharedBytes || Stream || Extra)
    return InvalidValue;
  for (unsigned Thread = 0; Thread < BlockX; ++Thread)
    (*(unsigned **)Parameters[0])[Thread] = Thread * Thread;
  return Success;
}

int cuMemcpyDtoH_v2(void *To, uint64_t From, size_t Size) {
  memcpy(To, (const void *)(uintptr_t)From, Size);
  return Success;
}
