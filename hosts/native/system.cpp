#include "native/system.h"

#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>

namespace tsumeru::native {
namespace {

class PosixChild : public ChildProcess {
 public:
  PosixChild(pid_t process, int socket) : process_(process), socket_(socket) {}
  PosixChild(const PosixChild&) = delete;
  PosixChild& operator=(const PosixChild&) = delete;

  ~PosixChild() override {
    shutdown(socket_, SHUT_WR);
    for (int waited_ms = 0; waitpid(process_, nullptr, WNOHANG) == 0; waited_ms += 10) {
      if (waited_ms == ms_to_end) kill(process_, SIGKILL);
      usleep(10'000);
    }
    close(socket_);
  }

  Status write(std::string_view bytes) override {
    const ssize_t sent = send(socket_, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (sent == std::ssize(bytes)) return Done{};
    return sent < 0 && errno != EAGAIN ? has_ended() : does_not_read();
  }

  Result<std::string> read(Micros longest_wait) override {
    pollfd output{.fd = socket_, .events = POLLIN};
    if (poll(&output, 1, static_cast<int>(to_millis(longest_wait))) <= 0) return std::string();
    std::array<char, most_bytes_a_read> bytes;
    const ssize_t count = recv(socket_, bytes.data(), bytes.size(), MSG_DONTWAIT);
    if (count <= 0) return has_ended();
    return std::string(bytes.data(), count);
  }

 private:
  pid_t process_;
  int socket_;
};

}  // namespace

// The signal is for a write past `ulimit -f`.
void prepare_process() { std::signal(SIGXFSZ, SIG_IGN); }

std::vector<std::string> shell_command(const std::string& line) { return {"/bin/sh", "-c", line}; }

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(std::vector<std::string> command) {
  // Unlike a pipe, a socket can be written with no SIGPIPE.
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0)
    return cannot_start(std::strerror(errno));
  std::vector<char*> words(command.size() + 1);
  for (std::size_t index = 0; index < command.size(); ++index) words[index] = command[index].data();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  pid_t process = 0;
  const int error = posix_spawnp(&process, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  if (error == 0) return std::unique_ptr<ChildProcess>(new PosixChild(process, ends[0]));
  close(ends[0]);
  return cannot_start(std::strerror(error));
}

}  // namespace tsumeru::native
