#include "support/support.h"

#include <cstdlib>
#include <fstream>
#include <iterator>

namespace tsumeru::test {

std::string test_path(const std::string& path) { return TSUMERU_TESTS_FOLDER "/" + path; }

std::string read_test_file(const std::string& path) {
  std::ifstream file(test_path(path), std::ios::binary);
  if (!file) throw std::runtime_error("cannot read tests/" + path);
  return {std::istreambuf_iterator<char>(file), {}};
}

int rounds(int quick, int full) { return std::getenv("TSUMERU_FULL") != nullptr ? full : quick; }

}  // namespace tsumeru::test
