// Each kind of input at a large usual size and at ten times that: the time, and the heap's peak.

#include <benchmark/benchmark.h>

#include "blocks/board_text.h"
#include "bot/pc/pattern.h"
#include "heap.h"
#include "interop/bot_protocol.h"
#include "interop/fumen.h"
#include "pack/stage_file.h"
#include "play/generated_games.h"
#include "play/modes.h"
#include "store/backup.h"
#include "store/record.h"
#include "typing/import/import.h"

namespace tsumeru {
namespace {

std::string repeated(std::string_view text, int count) {
  std::string all;
  for (; count > 0; --count) all += text;
  return all;
}

std::string replay_of(int pieces) {
  play::Round round({.rules = play::modes::zen.rules, .seed = 1});
  play::generated::Hands hands(round, play::fast_handling, 1);
  while (round.game().stats().pieces < pieces) hands.place_piece();
  return encode(play::Replay{.tracks = {track_of(round)}});
}

std::string fumen_of(int count) {
  Random random(1);
  std::vector<interop::FumenPage> pages(count);
  for (interop::FumenPage& page : pages) {
    page.board.set({random.between(0, 9), random.between(0, 9)}, blocks::Block::garbage);
    page.comment = fmt::format("Step {}", random.below(100));
  }
  return *interop::encode_fumen(pages);
}

std::string backup_of(int records) {
  std::vector<store::Entry> entries;
  for (int index = 0; index < records; ++index) {
    const store::Record record{.id = store::make_id(index, 0), .mode = "sprint"};
    entries.push_back(to_entry(record));
    entries.push_back({replay_key(record), std::string(1000, '\x89')});
  }
  return encode_backup(entries).bytes;
}

bool verifies(const std::string& file) {
  const auto replay = play::decode_replay(file);
  return replay && verify(*replay).ok;
}

bool starts_the_bot(const std::string& message) {
  return static_cast<bool>(interop::BotProtocol(1).receive(message));
}

template <class Make, class Read>
void add(const char* name, int usual_size, Make make, Read read) {
  const auto measure = [=](benchmark::State& state) {
    const std::string input = make(static_cast<int>(state.range(0)));
    const std::size_t before = heap::peak_bytes = heap::bytes;
    for ([[maybe_unused]] const auto round : state) {
      if (!read(input)) state.SkipWithError("refused");
    }
    state.counters["peak_heap"] = static_cast<double>(heap::peak_bytes - before);
  };
  benchmark::RegisterBenchmark(name, measure)
      ->Arg(usual_size)
      ->Arg(10 * usual_size)
      ->Unit(benchmark::kMicrosecond);
}

/// Makes `head`, `item` so many times, and `tail`.
auto listing(std::string_view head, std::string_view item, std::string_view tail = "") {
  return [=](int count) { return fmt::format("{}{}{}", head, repeated(item, count), tail); };
}

void add_all() {
  const auto import_list = [](const std::string& text) { return typing::import_words(text); };
  add("board_rows", 4, listing("", "XXXX__XXXX\n"),
      [](const std::string& text) { return blocks::parse_board(text); });
  add("stage_pieces", 12, listing(R"({"box": ["#"], "pieces": [)", R"(["##", "#."],)", "]}"),
      pack::parse_stage_file);
  add("csv_words", 5000, listing("word,meaning\n", "give up,\"やめる, あきらめる\"\n"),
      import_list);
  add("anki_words", 5000, listing("#html:true\n", "<b>食[た]べ 物[もの]</b>\t<div>food</div>\n"),
      import_list);
  add("json_words", 5000, listing("[", R"({"word": "cat", "meaning": "猫"},)", "]"), import_list);
  add("fumen_pages", 100, fumen_of, interop::decode_fumen);
  add("pattern_pieces", 11, listing("", "T,"), bot::pc::parse_pattern);
  add("replay_pieces", 1500, replay_of, verifies);
  add("backup_games", 1000, backup_of, store::decode_backup);
  add("bot_queue", 14, listing(R"({"type": "start", "board": [], "queue": ["I")", R"(,"T")", "]}"),
      starts_the_bot);
}

}  // namespace
}  // namespace tsumeru

int main(int argc, char** argv) {
  tsumeru::add_all();
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
