#include "cli/threads.h"

#include <algorithm>
#include <future>
#include <thread>
#include <vector>

namespace tsumeru::cli {

int usual_threads() {
  return threads_within_limit(static_cast<int>(std::thread::hardware_concurrency()));
}

int threads_within_limit(int asked) {
  constexpr int most_threads = 64;
  return std::clamp(asked, 1, most_threads);
}

void add_threads_option(Command& command, int& threads) {
  command.number("--threads", threads, 1, 1024, "Threads to use (default: one a core)");
}

void run_threads(int count, const std::function<void(int)>& work) {
  std::vector<std::future<void>> others;
  for (int index = 1; index < count; ++index)
    others.push_back(std::async(std::launch::async, work, index));
  if (count > 0) work(0);
  for (std::future<void>& other : others) other.get();
}

}  // namespace tsumeru::cli
