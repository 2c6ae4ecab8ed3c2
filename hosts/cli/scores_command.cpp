#include <fmt/chrono.h>
#include <fmt/core.h>

#include <filesystem>

#include "base/strings.h"
#include "cli/answers.h"
#include "cli/commands.h"
#include "native/file_store.h"
#include "play/modes.h"
#include "store/record.h"

namespace tsumeru::cli {
namespace {

bool has_mode_and_rank_before(const store::Record& a, const store::Record& b) {
  if (a.mode != b.mode) return a.mode < b.mode;
  return a.variant != b.variant ? a.variant < b.variant : play::is_better(a, b);
}

void print_records_as_json(const std::vector<store::Record>& records) {
  Json list = Json::array();
  for (const store::Record& record : records) {
    const store::Fields fields = store::to_fields(record);
    Json item;
    for (const auto& field : fields.values()) {
      std::visit([&](const auto& value) { item[field.first] = value; }, field.second);
    }
    item["id"] = record.id;
    list.push_back(std::move(item));
  }
  print_json({{"records", list}});
}

std::string local_date(std::int64_t unix_ms) {
  return fmt::format("{:%Y-%m-%d %H:%M}", fmt::localtime(unix_ms / 1000));
}

std::string game_time(std::int64_t ms) {
  return fmt::format("{}:{:02}.{:03}", ms / 60'000, ms / 1000 % 60, ms % 1000);
}

void print_records_as_table(const std::vector<store::Record>& records) {
  if (records.empty()) return fmt::print("No games have been finished yet.\n");
  constexpr std::string_view row = "{:<20} {:>10} {:>6} {:>7} {:>10}  {}\n";
  fmt::print(row, "Mode", "Score", "Lines", "Pieces", "Time", "Finished");
  for (const store::Record& record : records) {
    const std::string name = record.mode + (record.variant.empty() ? "" : ' ' + record.variant);
    fmt::print(row, excerpt(name), record.score, record.lines, record.pieces,
               game_time(record.time_ms),
               local_date(record.finished_at) + (play::is_ranked(record) ? "" : " (goal missed)"));
  }
}

/// The store leaves a file that is too large unread, and gives no bytes for it.
Error why_skipped(const std::string& path, const Error& as_read) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(path, error);
  if (error || size <= store::Fields::most_bytes) return as_read;
  return fail({"it is larger than {} MB", "{} MBを超えています"}, store::Fields::most_bytes >> 20);
}

int list_scores(const Common& common) {
  native::Disk disk;
  const native::FileStore files(native::data_folder(), disk);
  const auto [error, entries] =
      files.load_all(std::string(store::records_prefix), store::Fields::most_bytes);
  if (error) {
    return report(native::data_folder(),
                  fail({"cannot be read: {}", "読み込めません: {}"}, error.message()));
  }
  std::vector<store::Record> records;
  for (const store::Entry& entry : entries) {
    if (Result<store::Record> record = store::decode_record(entry)) {
      records.push_back(*std::move(record));
    } else {
      const std::string path = files.path_of(entry.key);
      report(path, fail({"skipped: {}", "読み飛ばしました: {}"},
                        why_skipped(path, record.error()).message()));
    }
  }
  std::ranges::sort(records, has_mode_and_rank_before);
  common.json ? print_records_as_json(records) : print_records_as_table(records);
  return done;
}

}  // namespace

void add_scores(Command& program, const Common& common) {
  program.subcommand("scores", "List the finished games, the best of each mode first")
      .on_run([&common] { return list_scores(common); });
}

}  // namespace tsumeru::cli
