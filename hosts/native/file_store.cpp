#include "native/file_store.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <random>
#include <set>

namespace tsumeru::native {
namespace {

namespace fs = std::filesystem;

// No key has a dot, so "cats" and "cats/stage" can both exist, and no temporary is ever an entry.
constexpr std::string_view entry_suffix = ".dat";
constexpr std::string_view temporary_prefix = ".saving-";
/// A younger temporary may belong to a process that is still saving.
constexpr std::chrono::hours stale_age{1};

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

std::string unique_name() {
  std::random_device random;
  return fmt::format("{:08x}{:08x}", random(), random());
}

bool is_missing(std::error_code error) { return error == std::errc::no_such_file_or_directory; }
std::error_code bad_key() { return make_error_code(std::errc::invalid_argument); }

/// Adds the path from `root` of everything but folders under `root`/`prefix`.
std::error_code list_files(const std::string& root, const std::string& prefix,
                           std::vector<std::string>& names) {
  std::error_code error;
  fs::directory_iterator item(root + '/' + prefix, error);
  for (; !error && item != fs::directory_iterator(); item.increment(error)) {
    const std::string name = prefix + item->path().filename().string();
    std::error_code ignored;
    if (!item->is_directory(ignored)) {
      names.push_back(name);
    } else if (store::is_valid_key(name)) {
      if (const std::error_code below = list_files(root, name + '/', names)) return below;
    }
  }
  return is_missing(error) ? std::error_code() : error;
}

}  // namespace

std::string data_folder() {
  if (std::string home = environment("TSUMERU_HOME"); !home.empty()) return home;
  // The XDG specification says to ignore a relative path.
  const std::string xdg = environment("XDG_DATA_HOME");
  if (xdg.starts_with('/')) return xdg + "/tsumeru";
  const std::string home = environment("HOME");
  return (home.empty() ? "." : home) + "/.local/share/tsumeru";
}

std::string FileStore::path_of(std::string_view key) const {
  return fmt::format("{}/{}{}", folder_, key, entry_suffix);
}

std::string FileStore::folder_of(std::string_view key) const {
  const std::string path = path_of(key);
  return path.substr(0, path.rfind('/'));
}

Outcome<std::optional<store::Entry>> FileStore::load(const std::string& key) const {
  if (!store::is_valid_key(key)) return {bad_key()};
  Outcome<std::string> bytes = read_regular_file(path_of(key), largest_entry);
  if (is_missing(bytes.error)) return {};
  if (bytes.error) return {bytes.error};
  return {{}, store::Entry{key, std::move(bytes.value)}};
}

Outcome<std::vector<store::Entry>> FileStore::load_all(const std::string& prefix,
                                                       bool keys_only) const {
  if (!store::is_valid_key(prefix + 'a')) return {bad_key()};
  std::vector<std::string> names;
  if (const std::error_code error = list_files(folder_, prefix, names)) return {error};

  std::vector<store::Entry> entries;
  for (const std::string& name : names) {
    if (!name.ends_with(entry_suffix)) continue;
    std::string key = name.substr(0, name.size() - entry_suffix.size());
    if (!store::is_valid_key(key)) continue;
    Outcome<std::string> bytes;
    if (!keys_only) bytes = read_regular_file(path_of(key), largest_entry);
    // Another process may have removed it since it was listed.
    if (!is_missing(bytes.error)) entries.push_back({std::move(key), std::move(bytes.value)});
  }
  std::ranges::sort(entries, {}, &store::Entry::key);
  return {{}, std::move(entries)};
}

std::error_code FileStore::save(std::span<const store::Entry> entries) {
  std::error_code error;
  std::vector<std::string> temporaries;
  for (const store::Entry& entry : entries) {
    if (!error) error = write_beside(entry, temporaries);
  }
  std::set<std::string> folders;
  for (std::size_t index = 0; index < temporaries.size(); ++index) {
    const std::string& key = entries[index].key;
    if (!error && disk_.rename(temporaries[index], path_of(key)) != 0) error = last_error();
    if (error) disk_.unlink(temporaries[index]);
    folders.insert(folder_of(key));
  }
  for (const std::string& folder : folders) {
    if (!error) error = disk_.sync_folder(folder);
  }
  return error;
}

std::error_code FileStore::write_beside(const store::Entry& entry,
                                        std::vector<std::string>& temporaries) {
  if (!store::is_valid_key(entry.key)) return bad_key();
  if (entry.bytes.size() > largest_entry) return make_error_code(std::errc::file_too_large);
  const std::string folder = folder_of(entry.key);
  if (const std::error_code error = disk_.create_folders(folder)) return error;
  const std::string path = fmt::format("{}/{}{}", folder, temporary_prefix, unique_name());
  const std::error_code error = disk_.create_file(path, entry.bytes);
  if (!error) temporaries.push_back(path);
  return error;
}

std::error_code FileStore::remove(const std::string& key) {
  if (!store::is_valid_key(key)) return bad_key();
  if (disk_.unlink(path_of(key)) == 0) return disk_.sync_folder(folder_of(key));
  return is_missing(last_error()) ? std::error_code() : last_error();
}

std::error_code FileStore::set_aside(const std::string& key) {
  if (!store::is_valid_key(key)) return bad_key();
  constexpr std::size_t longest_kept_name = 150;
  std::string name = key.substr(0, longest_kept_name);
  std::ranges::replace(name, '/', '-');
  const std::string new_key = fmt::format("{}{}-{}", store::damaged_prefix, name, unique_name());
  if (const std::error_code error = disk_.create_folders(folder_of(new_key))) return error;
  if (disk_.rename(path_of(key), path_of(new_key)) != 0) {
    return is_missing(last_error()) ? std::error_code() : last_error();
  }
  const std::error_code error = disk_.sync_folder(folder_of(new_key));
  return error ? error : disk_.sync_folder(folder_of(key));
}

void FileStore::sweep() {
  std::vector<std::string> names;
  list_files(folder_, "", names);
  for (const std::string& name : names) {
    if (!name.substr(name.rfind('/') + 1).starts_with(temporary_prefix)) continue;
    const std::string path = folder_ + '/' + name;
    std::error_code error;
    const auto written = fs::last_write_time(path, error);
    if (!error && fs::file_time_type::clock::now() - written > stale_age) disk_.unlink(path);
  }
}

}  // namespace tsumeru::native
