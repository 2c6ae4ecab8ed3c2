#include "support/scratch_folder.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>

namespace tsumeru::test {

namespace fs = std::filesystem;

ScratchFolder::ScratchFolder()
    : path_(fs::canonical(fs::temp_directory_path()) / "tsumeru-XXXXXX") {
  if (mkdtemp(path_.data()) == nullptr) throw std::runtime_error("can't make " + path_);
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

std::string ScratchFolder::write(const std::string& name, std::string_view bytes) const {
  const fs::path file = fs::path(path_) / name;
  fs::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

std::vector<std::string> ScratchFolder::files() const {
  std::vector<std::string> names;
  for (const fs::directory_entry& item : fs::recursive_directory_iterator(path_)) {
    if (!item.is_directory()) names.push_back(item.path().lexically_relative(path_));
  }
  std::sort(names.begin(), names.end());
  return names;
}

}  // namespace tsumeru::test
