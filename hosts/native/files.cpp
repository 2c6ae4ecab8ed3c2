#include "native/files.h"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>

namespace tsumeru::native {
namespace {

Error read_failure() {
  return fail({"cannot be read: {}", "読み込めません: {}"}, std::strerror(errno));
}

Error larger_than(std::size_t most_bytes) {
  const std::size_t megabytes = most_bytes >> 20;
  return fail({"the file is larger than the limit of {} {}", "ファイルが上限の{} {}を超えています"},
              megabytes > 0 ? megabytes : most_bytes / 1000, megabytes > 0 ? "MB" : "kB");
}

Result<std::string> read_all(std::FILE* file, const LimitOf& limit_of) {
  std::string bytes;
  std::array<char, 65536> buffer;
  for (;;) {
    const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file);
    if (std::ferror(file) != 0) return read_failure();
    if (count == 0) return bytes;
    bytes.append(buffer.data(), count);
    if (const std::size_t most_bytes = limit_of(bytes); bytes.size() > most_bytes)
      return larger_than(most_bytes);
  }
}

}  // namespace

std::filesystem::path as_path(std::string_view text) {
  return std::u8string(text.begin(), text.end());
}

std::string as_text(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

bool exists(std::string_view path) {
  std::error_code ignored;
  return std::filesystem::exists(as_path(path), ignored);
}

Result<std::string> read_file(const std::string& path, std::size_t most_bytes) {
  return read_file(path, [most_bytes](std::string_view /*start*/) { return most_bytes; });
}

Result<std::string> read_file(const std::string& path, const LimitOf& limit_of) {
  if (path == "-") return read_all(stdin, limit_of);
  std::FILE* file = std::fopen(path.c_str(), "rb");
  if (file == nullptr) return read_failure();
  Result<std::string> bytes = read_all(file, limit_of);
  std::fclose(file);
  return bytes;
}

Status write_file(const std::string& path, std::string_view bytes) {
  std::FILE* file = path == "-" ? stdout : std::fopen(path.c_str(), "wb");
  if (file != nullptr) {
    const bool is_whole = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
    if ((file == stdout ? std::fflush(file) : std::fclose(file)) == 0 && is_whole) return Done{};
  }
  return fail({"cannot be written: {}", "書き込めません: {}"}, std::strerror(errno));
}

}  // namespace tsumeru::native
