#include "native/journal.h"

#include "base/json.h"
#include "store/entry.h"

namespace tsumeru::native {
namespace {

constexpr int journal_version = 1;
constexpr std::size_t largest_journal = std::size_t{16} << 20;

/// The system has no words for this error. Its value is the journal's version.
class NewerJournal : public std::error_category {
 public:
  const char* name() const noexcept override { return "journal"; }
  std::string message(int version) const override {
    return "a save was left unfinished, and " +
           newer_version(version, journal_version).cause.english();
  }
};

bool is_temporary_name(std::string_view name) {
  return name.starts_with(temporary_prefix) && name.find('/') == std::string_view::npos;
}

}  // namespace

std::string encode_journal(const Journal& journal) {
  return to_text({{"version", journal_version}, {"changes", journal}});
}

Outcome<Journal> read_journal(const std::string& path) {
  const auto [error, bytes] = read_regular_file(path, largest_journal);
  if (error) return {is_missing(error) ? std::error_code() : error};
  const Result<Json> json = parse_json(bytes);
  if (!json) return {};
  if (const auto version = as_integer(member(*json, "version"), 1, INT32_MAX);
      version > journal_version) {
    static const NewerJournal newer;
    return {std::error_code(static_cast<int>(*version), newer)};
  }

  Journal journal;
  for (const auto& change : member(*json, "changes").items()) {
    const auto name = as_string(change.value());
    if (store::is_valid_key(change.key()) && name && (name->empty() || is_temporary_name(*name)))
      journal.emplace(change.key(), *name);
  }
  return {{}, std::move(journal)};
}

}  // namespace tsumeru::native
