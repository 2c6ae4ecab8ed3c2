#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "native/disk.h"
#include "store/entry.h"

namespace tsumeru::native {

/// $TSUMERU_HOME, or else tsumeru/ in the XDG data folder.
std::string data_folder();

/// Keeps each entry in the file KEY.dat. Any number of processes may share a folder with no lock.
class FileStore {
 public:
  static constexpr std::size_t largest_entry = std::size_t{256} << 20;

  /// The folder is made by the first save.
  FileStore(std::string folder, Disk& disk) : folder_(std::move(folder)), disk_(disk) {}

  std::string path_of(std::string_view key) const;

  Outcome<std::optional<store::Entry>> load(const std::string& key) const;
  /// In the order of their keys. A file that can't be read comes with no bytes, so it counts as
  /// damaged and the rest still load.
  Outcome<std::vector<store::Entry>> load_all(const std::string& prefix,
                                              bool keys_only = false) const;

  /// Whatever happens, each entry is then whole: the old one or the new. None is replaced until all
  /// are on the disk, so running out of space changes nothing.
  std::error_code save(std::span<const store::Entry> entries);
  std::error_code remove(const std::string& key);
  /// Moves the entry to a new key under "damaged/".
  std::error_code set_aside(const std::string& key);

  /// Deletes what killed processes left half written over an hour ago.
  void sweep();

 private:
  std::string folder_of(std::string_view key) const;
  std::error_code write_beside(const store::Entry& entry, std::vector<std::string>& temporaries);

  std::string folder_;
  Disk& disk_;
};

}  // namespace tsumeru::native
