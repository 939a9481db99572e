//===- Files.cpp - Reads inputs and writes outputs safely -----------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Tool/Files.h"
#include "Subtarget/Errors.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/SmallVectorMemoryBuffer.h"
#include <csignal>

using namespace llvm;
using namespace nvptx_arch;

static void leaveWork(void *Reason, const char *Message, bool) {
  *static_cast<std::string *>(Reason) = StringRef(Message).split('\n').first;
  CrashRecoveryContext::GetCurrent()->HandleExit(1);
}

/// Lets the recovery handler run when the stack is full.
static void handleOnOwnStack(int Signal) {
  static char Stack[1 << 16];
  stack_t Alternate = {Stack, 0, sizeof(Stack)};
  sigaltstack(&Alternate, nullptr);
  struct sigaction Action;
  sigaction(Signal, nullptr, &Action);
  Action.sa_flags |= SA_ONSTACK;
  sigaction(Signal, &Action, nullptr);
}

Error tool::survive(function_ref<void()> Work) {
  std::string Reason = "it crashed or ran out of stack";
  CrashRecoveryContext::Enable();
  handleOnOwnStack(SIGSEGV);
  ScopedFatalErrorHandler OnFatalError(leaveWork, &Reason);
  install_bad_alloc_error_handler(
      [](void *Reason, const char *, bool) {
        leaveWork(Reason, "out of memory", false);
      },
      &Reason);
  std::new_handler Before =
      std::set_new_handler([] { report_bad_alloc_error(""); });

  bool HasFinished = CrashRecoveryContext().RunSafely(Work);
  std::set_new_handler(Before);
  remove_bad_alloc_error_handler();
  CrashRecoveryContext::Disable();
  return HasFinished ? Error::success() : makeError(Reason);
}

/// Stops just past the limit, since a stream may never end.
static Expected<std::unique_ptr<MemoryBuffer>>
readStream(sys::fs::file_t Stream, StringRef Name) {
  SmallString<0> Bytes;
  for (size_t Read = 1; Read && Bytes.size() <= Source::MaxBytes;) {
    size_t Size = Bytes.size();
    Bytes.resize_for_overwrite(Size + sys::fs::DefaultReadChunkSize);
    if (Error Failure =
            sys::fs::readNativeFile(
                Stream, MutableArrayRef<char>(Bytes).drop_front(Size))
                .moveInto(Read))
      return Failure;
    Bytes.truncate(Size + Read);
  }
  return std::make_unique<SmallVectorMemoryBuffer>(std::move(Bytes), Name);
}

static Expected<std::unique_ptr<MemoryBuffer>> readBytes(StringRef Path) {
  if (Path == "-")
    return readStream(sys::fs::getStdinHandle(), "<stdin>");
  if (uint64_t Size = 0;
      sys::fs::is_regular_file(Path) && !sys::fs::file_size(Path, Size))
    // Without a NUL at its end a file is mapped, so refusing it costs nothing.
    return errorOrToExpected(MemoryBuffer::getFile(
        Path, /*IsText=*/false,
        /*RequiresNullTerminator=*/Size <= Source::MaxBytes));
  Expected<sys::fs::file_t> Stream = sys::fs::openNativeFileForRead(Path);
  if (!Stream)
    return Stream.takeError();
  auto Bytes = readStream(*Stream, Path);
  sys::fs::closeFile(*Stream);
  return Bytes;
}

Expected<std::unique_ptr<tool::Input>> tool::readInput(StringRef Path) {
  std::optional<Expected<std::unique_ptr<Input>>> Read;
  auto Work = [&]() -> Expected<std::unique_ptr<Input>> {
    Expected<std::unique_ptr<MemoryBuffer>> Bytes = readBytes(Path);
    if (!Bytes)
      return Bytes.takeError();
    Expected<Source> Parsed = Source::parse(**Bytes);
    if (!Parsed)
      return Parsed.takeError();
    return std::make_unique<Input>(
        Input{std::move(*Bytes), std::move(*Parsed)});
  };
  if (Error Crash = survive([&] { Read.emplace(Work()); }))
    return makeError("LLVM could not read this: " + toString(std::move(Crash)));
  return std::move(*Read);
}

Error tool::finishWriting(raw_fd_ostream &OS) {
  OS.flush();
  std::error_code Failure = OS.error();
  OS.clear_error();
  return errorCodeToError(Failure);
}

static Error replaceFile(StringRef Path,
                         function_ref<void(raw_ostream &)> Write) {
  // A link keeps pointing at the file, and the file keeps its permissions.
  SmallString<128> Real;
  ErrorOr<sys::fs::perms> Mode = sys::fs::getPermissions(Path);
  if (!Mode || sys::fs::real_path(Path, Real))
    Real = Path;
  else if (std::error_code Denied =
               sys::fs::access(Real, sys::fs::AccessMode::Write))
    return errorCodeToError(Denied);

  Expected<sys::fs::TempFile> Temporary =
      sys::fs::TempFile::create(Real + ".%%%%%%");
  if (!Temporary)
    return Temporary.takeError();
  if (Mode)
    sys::fs::setPermissions(Temporary->FD, *Mode);
  // A limit on file size is then an error, not a signal.
  std::signal(SIGXFSZ, SIG_IGN);
  raw_fd_ostream OS(Temporary->FD, /*shouldClose=*/false);
  Write(OS);
  if (Error Failure = tool::finishWriting(OS))
    return joinErrors(std::move(Failure), Temporary->discard());
  return Temporary->keep(Real);
}

static Error writeInPlace(StringRef Path,
                          function_ref<void(raw_ostream &)> Write) {
  std::error_code Failure;
  raw_fd_ostream OS(Path, Failure);
  if (Failure)
    return errorCodeToError(Failure);
  Write(OS);
  return tool::finishWriting(OS);
}

Error tool::writeOutput(StringRef Path,
                        function_ref<void(raw_ostream &)> Write) {
  // Renaming onto a pipe or a device would replace it.
  bool IsFile =
      Path != "-" && (!sys::fs::exists(Path) || sys::fs::is_regular_file(Path));
  if (Error Failure =
          IsFile ? replaceFile(Path, Write) : writeInPlace(Path, Write))
    return makeError("cannot write " + quote(Path) + ": " +
                     toString(std::move(Failure)));
  return Error::success();
}
