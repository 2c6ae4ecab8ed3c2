#include "native/system.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <io.h>
#include <windows.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <system_error>

// Paths and arguments are UTF-8 already, because tsumeru-cli.manifest asks for that.

namespace tsumeru::native {
namespace {

using Handle = std::unique_ptr<void, decltype([](HANDLE handle) { CloseHandle(handle); })>;

constexpr DWORD pipe_bytes = 1 << 18;

/// Our end is named so that a read can time out. The child's end is an ordinary one.
struct Pipe {
  explicit Pipe(bool is_to_child) {
    static int count = 0;
    const std::string name =
        fmt::format(R"(\\.\pipe\tsumeru-{}-{})", GetCurrentProcessId(), ++count);
    const DWORD access =
        is_to_child ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND | FILE_FLAG_OVERLAPPED;
    ours.reset(CreateNamedPipeA(name.c_str(), access | FILE_FLAG_FIRST_PIPE_INSTANCE,
                                PIPE_REJECT_REMOTE_CLIENTS | (is_to_child ? PIPE_NOWAIT : 0), 1,
                                pipe_bytes, pipe_bytes, 0, nullptr));
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    theirs.reset(CreateFileA(name.c_str(), is_to_child ? GENERIC_READ : GENERIC_WRITE, 0,
                             &inherited, OPEN_EXISTING, 0, nullptr));
  }

  bool is_open() const {
    return ours.get() != INVALID_HANDLE_VALUE && theirs.get() != INVALID_HANDLE_VALUE;
  }

  Handle ours;
  Handle theirs;
};

class WindowsChild : public ChildProcess {
 public:
  WindowsChild(HANDLE process, Handle input, Handle output)
      : process_(process), input_(std::move(input)), output_(std::move(output)) {
    AssignProcessToJobObject(job_.get(), process);
  }
  WindowsChild(const WindowsChild&) = delete;
  WindowsChild& operator=(const WindowsChild&) = delete;

  ~WindowsChild() override {
    input_.reset();
    WaitForSingleObject(process_.get(), ms_to_end);
    TerminateJobObject(job_.get(), 1);
  }

  Status write(std::string_view bytes) override {
    DWORD count = 0;
    if (WriteFile(input_.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr) ==
        0)
      return has_ended();
    if (count < bytes.size()) return does_not_read();
    return Done{};
  }

  Result<std::string> read(Micros longest_wait) override {
    std::array<char, most_bytes_a_read> bytes;
    OVERLAPPED reading{.hEvent = has_read_.get()};
    if (ReadFile(output_.get(), bytes.data(), most_bytes_a_read, nullptr, &reading) == 0) {
      if (GetLastError() != ERROR_IO_PENDING) return has_ended();
      if (WaitForSingleObject(reading.hEvent, static_cast<DWORD>(to_millis(longest_wait))) !=
          WAIT_OBJECT_0)
        CancelIo(output_.get());
    }
    DWORD count = 0;
    if (GetOverlappedResult(output_.get(), &reading, &count, TRUE) == 0 &&
        GetLastError() != ERROR_OPERATION_ABORTED)
      return has_ended();
    return std::string(bytes.data(), count);
  }

 private:
  Handle process_;
  Handle input_;
  Handle output_;
  /// The shell and whatever it starts.
  Handle job_{CreateJobObjectA(nullptr, nullptr)};
  Handle has_read_{CreateEventA(nullptr, TRUE, FALSE, nullptr)};
};

}  // namespace

void prepare_process() {
  for (std::FILE* stream : {stdin, stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
  // The console outlives the program, so it gets its own code page back.
  static const UINT code_page = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] {
    std::fflush(nullptr);
    SetConsoleOutputCP(code_page);
  });
  // Progress is erased with an escape sequence.
  HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
  if (DWORD mode = 0; GetConsoleMode(errors, &mode) != 0)
    SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

// With /s, the shell takes off the outer quotes and leaves those within.
std::vector<std::string> shell_command(const std::string& line) {
  return {"cmd.exe", "/d", "/s", "/c", '"' + line + '"'};
}

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(std::vector<std::string> command) {
  // A Windows program is given one line, which it splits itself.
  std::string line = fmt::format("{}", fmt::join(command, " "));
  Pipe input(true);
  Pipe output(false);
  STARTUPINFOA streams{.cb = sizeof streams,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = input.theirs.get(),
                       .hStdOutput = output.theirs.get(),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
  PROCESS_INFORMATION started{};
  // It waits until it is in its job, or what it starts might not be.
  if (!input.is_open() || !output.is_open() ||
      CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_SUSPENDED, nullptr,
                     nullptr, &streams, &started) == 0)
    return cannot_start(std::system_category().message(static_cast<int>(GetLastError())));
  std::unique_ptr<ChildProcess> child = std::make_unique<WindowsChild>(
      started.hProcess, std::move(input.ours), std::move(output.ours));
  ResumeThread(Handle(started.hThread).get());
  return child;
}

}  // namespace tsumeru::native
