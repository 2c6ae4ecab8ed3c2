#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tsumeru::test {

/// An empty folder that is removed with all that it then holds.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  const std::string& path() const { return path_; }
  /// Makes the folders above it too, and gives its full path.
  std::string write(const std::string& name, std::string_view bytes) const;
  /// The sorted paths from here of all files, hidden ones included.
  std::vector<std::string> files() const;

 private:
  std::string path_;
};

}  // namespace tsumeru::test
