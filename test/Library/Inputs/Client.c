/*===- Client.c - Prints what each function of the C interface gives
-------===*\
|*                                                                            *|
|* SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception                    *|
|*                                                                            *|
\*===----------------------------------------------------------------------===*/

#include "NVPTXArch/CAPI.h"
#include "llvm-c/Core.h"
#include "llvm-c/TargetMachine.h"
#include <stdio.h>
#include <string.h>

static const char PTX[] =
    ".version 8.8\n.target sm_80\n.address_size 64\n"
    ".entry k() {\n.reg .b32 r;\nredux.sync.add.s32 r, r, -1;\n}\n";
static const char IR[] = "define ptx_kernel void @k() { ret void }";

static void show(const char *Title, NVPTXArchResultRef Result) {
  printf("%s: ", Title);
  if (NVPTXArchSucceeded(Result))
    printf("%s %s for %s, everywhere %d\n", NVPTXArchGetProcessor(Result),
           NVPTXArchGetPTXVersion(Result), NVPTXArchGetGPUName(Result),
           NVPTXArchCubinRunsEverywhere(Result));
  printf("%s%s\n", NVPTXArchGetReport(Result),
         NVPTXArchGetOutput(Result, NULL));
  NVPTXArchDisposeResult(Result);
}

static void showFailure(char *Message) {
  printf("failure: %s\n", Message);
  NVPTXArchDisposeMessage(Message);
}

static void useBuffers(NVPTXArchOptionsRef Options) {
  show("check", NVPTXArchCheckBuffer(PTX, strlen(PTX), "a.ptx", Options));
  show("retarget PTX",
       NVPTXArchRetargetBuffer(PTX, strlen(PTX), "a.ptx", Options));
  show("retarget IR", NVPTXArchRetargetBuffer(IR, strlen(IR), NULL, Options));
  show("compile", NVPTXArchCompileBuffer(IR, strlen(IR), NULL, Options, 3));
  show("cut off", NVPTXArchCheckBuffer(IR, 20, "a.ll", NULL));
  show("nothing", NVPTXArchCheckBuffer(NULL, 0, NULL, NULL));
  show("bad level", NVPTXArchCompileBuffer(IR, strlen(IR), NULL, Options, 9));
}

static void useModule(NVPTXArchOptionsRef Options) {
  LLVMContextRef Context = LLVMContextCreate();
  LLVMModuleRef M = LLVMModuleCreateWithNameInContext("m", Context);
  LLVMValueRef F = LLVMAddFunction(
      M, "f", LLVMFunctionType(LLVMVoidTypeInContext(Context), NULL, 0, 0));
  LLVMAddTargetDependentFunctionAttr(F, "target-cpu", "sm_120");
  LLVMBuilderRef Builder = LLVMCreateBuilderInContext(Context);
  LLVMPositionBuilderAtEnd(Builder,
                           LLVMAppendBasicBlockInContext(Context, F, ""));
  LLVMBuildRetVoid(Builder);
  LLVMDisposeBuilder(Builder);

  char *Message = NULL;
  NVPTXArchResultRef Result = NVPTXArchCheckModule(M, Options);
  if (!NVPTXArchCreateTargetMachine(Result, M, 2, &Message))
    showFailure(Message);
  show("check module", Result);

  Result = NVPTXArchRetargetModule(M, Options);
  LLVMTargetMachineRef Machine =
      NVPTXArchCreateTargetMachine(Result, M, 2, NULL);
  char *CPU = LLVMGetTargetMachineCPU(Machine);
  printf("machine: %s\n", CPU);
  LLVMDisposeMessage(CPU);
  LLVMDisposeTargetMachine(Machine);
  show("retarget module", Result);

  show("compile module", NVPTXArchCompileModule(M, Options, 0));
  LLVMDisposeModule(M);
  LLVMContextDispose(Context);
}

static void readDiagnostics(void) {
  NVPTXArchOptionsRef Options = NVPTXArchParseOptions("gpu=T4", NULL);
  NVPTXArchResultRef Result =
      NVPTXArchCheckBuffer(PTX, strlen(PTX), "a.ptx", Options);
  unsigned Count = NVPTXArchGetNumDiagnostics(Result);
  NVPTXArchDiagnosticRef First = NVPTXArchGetDiagnostic(Result, 0);
  printf("%u diagnostic, error %d, at %s:%u:%u in %s of %s: %s\nnote: %s\n",
         Count, NVPTXArchGetSeverity(First) == NVPTXArchError,
         NVPTXArchGetFile(First), NVPTXArchGetLine(First),
         NVPTXArchGetColumn(First), NVPTXArchGetFunction(First),
         NVPTXArchGetKernel(First), NVPTXArchGetMessage(First),
         NVPTXArchGetNote(First, 0));
  printf("ends: %d\n%s\n",
         !NVPTXArchGetDiagnostic(Result, Count) &&
             !NVPTXArchGetNote(First, 99) && !NVPTXArchGetProcessor(Result) &&
             !NVPTXArchGetProcessorName(999),
         NVPTXArchGetJSON(Result));
  NVPTXArchDisposeResult(Result);
  NVPTXArchDisposeOptions(Options);
}

int main(void) {
  printf("version %s, LLVM %u, first %s, IDs %u %u\n", NVPTXArchGetVersion(),
         NVPTXArchGetLLVMMajor(), NVPTXArchGetProcessorName(0),
         NVPTXArchGetSMID("sm_90a"), NVPTXArchGetSMID("sm_91"));
  char *Message = NULL;
  if (!NVPTXArchParseOptions("cuda=124", &Message))
    showFailure(Message);

  NVPTXArchOptionsRef Options =
      NVPTXArchParseOptions("cuda=12.2;gpu=H100", NULL);
  show("choose", NVPTXArchChooseTarget(Options));
  useBuffers(Options);
  useModule(Options);
  readDiagnostics();
  NVPTXArchDisposeOptions(Options);
}
