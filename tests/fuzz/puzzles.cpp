#include "base/hash.h"
#include "base/strings.h"
#include "fuzz/targets.h"
#include "pack/packing.h"
#include "pack/search.h"
#include "pack/stage_code.h"
#include "pack/stage_file.h"
#include "typing/deck.h"
#include "typing/import/encoding.h"
#include "typing/import/import.h"
#include "typing/import/own_csv.h"
#include "typing/word_list.h"

namespace tsumeru::fuzz {
namespace {

/// No mutation would hit on the checksum.
std::string sealed_code(std::string_view digits, int version) {
  std::string code = fmt::format("cat{}-{}", version, digits);
  for (int digit = 0; digit < 4; ++digit) {
    code += "0123456789abcdefghjkmnpqrstvwxyz"[((crc32(digits) + version - 1) >> (5 * digit)) % 32];
  }
  return code;
}

void read_stage_code(std::string_view text) {
  const auto read = pack::from_code(text);
  if (!is_accepted(read)) return;
  const auto again = pack::from_code(to_code(*read));
  require(again && *again == *read, "a stage's code reads back");
  require(!pack::Prospects(riddle_of(*read)).trouble(), "a stage shows no trouble at the start");
  if (!read->ideas().empty()) return;
  require(!find_obstacle(problem_of(*read)), "a stage from a code can be packed");
}

}  // namespace

void stage(std::string_view input) {
  constexpr int few_steps = 300;
  const auto file = pack::parse_stage_file(input);
  if (!is_accepted(file)) return;
  if (file->riddle) {
    int nodes = few_steps;
    pack::Search search(*file->riddle);
    if (search.next(nodes) != pack::Search::Ending::found) return;
    for (const pack::Wish& wish : file->riddle->wishes)
      require(wish.allows(search.solution()), "a solution grants every wish");
    return;
  }
  if (find_obstacle(file->problem)) return;
  const auto counter = pack::TilingCounter::make(file->problem);
  const auto finder = pack::TilingFinder::make(file->problem);
  const bool is_counted = counter->run(few_steps);
  if (!finder->run(few_steps) || !is_counted) return;
  require(finder->tiling().has_value() == (counter->count() != "0"), "counting and solving agree");
}

/// A code, its bare digits, or a half-packed box.
void stage_code(std::string_view input) {
  read_stage_code(input);
  for (const int version : {1, 2}) read_stage_code(sealed_code(input, version));
  const auto packing = pack::Packing::from_text(input);
  if (!is_accepted(packing)) return;
  const auto again = pack::Packing::from_text(packing->to_text());
  require(again && again->to_text() == packing->to_text(), "a half-packed box reads back");
}

void word_list(std::string_view input) {
  is_accepted(typing::check_list_file(input));
  is_accepted(typing::check_is_text(input));
  typing::is_doubtful(input, "windows-1252");
  const auto import = typing::import_words(input);
  if (!is_accepted(import)) return;
  for (const Error& row : import->skipped) require_readable(row);

  const typing::WordList list{import->name, import->words};
  const auto again = typing::decode_word_list(encode_word_list(list));
  require(again && again->words == list.words, "imported words can be saved");

  const auto exported = typing::import_words(typing::write_own_csv(list.words));
  require(exported && exported->words.size() == list.words.size(), "an exported list imports");

  auto deck = typing::Deck::deal(list.words, 1);
  require(is_accepted(deck) == is_accepted(check_dealable(list.words)),
          "a list is dealt if the preview says it can be");
  if (!deck) return;
  for (const typing::Slot slot : typing::slots) deck->replace(slot);
}

}  // namespace tsumeru::fuzz
