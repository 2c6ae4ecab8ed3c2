#include "bot/pc/pattern.h"

#include <algorithm>
#include <bit>
#include <map>

#include "base/strings.h"

namespace tsumeru::bot::pc {
namespace {

bool pop_sign(std::string_view& text, char sign) {
  text = trim(text);
  if (text.empty() || to_lower(text[0]) != sign) return false;
  text.remove_prefix(1);
  return true;
}

Result<TypeSet> pop_letter(std::string_view& text) {
  text = trim(text);
  if (text.empty()) return fail({"the pattern ends too soon", "パターンが途中で終わっています"});
  const auto type = blocks::piece_type_from(text[0]);
  if (!type) {
    return fail({"\"{}\" is not a piece: a pattern looks like T,[SZ]!,*p4",
                 "「{}」はピースではありません。パターンは T,[SZ]!,*p4 のように書きます"},
                first_character(text));
  }
  text.remove_prefix(1);
  return set_of(*type);
}

Result<TypeSet> pop_types(std::string_view& text) {
  if (pop_sign(text, '*')) return all_types;
  if (!pop_sign(text, '[')) return pop_letter(text);
  const bool is_inverted = pop_sign(text, '^');
  TypeSet types = 0;
  while (!pop_sign(text, ']')) {
    const Result<TypeSet> type = pop_letter(text);
    if (!type) return type.error();
    if ((types & *type) != 0) {
      return fail({"a set names {} twice", "[ ] の中に {} が2回あります"},
                  letter_of(PieceType(std::countr_zero(*type))));
    }
    types |= *type;
  }
  if (is_inverted) types ^= all_types;
  if (types == 0) return fail({"a set holds no piece", "[ ] で選べるピースがありません"});
  return types;
}

Result<int> pop_count(std::string_view& text, int available) {
  if (pop_sign(text, '!')) return available;
  if (!pop_sign(text, 'p')) return 1;
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  const int count = parse_integer<int>(digits).value_or(0);
  if (count < 1 || count > available) {
    return fail(
        {"\"p{}\" must choose from 1 to {} pieces", "「p{}」の個数は1から{}までにしてください"},
        excerpt(digits), available);
  }
  return count;
}

void add_draws(PatternLine& line, TypeSet types, int count) {
  line.push_back(static_cast<std::uint8_t>(types));
  line.resize(line.size() + count - 1);
}

constexpr std::string_view quiz_mark = "#Q=";

/// `text` up to its comment.
std::string_view without_remark(std::string_view text) {
  text = trim(text);
  return trim(text.substr(0, text.find('#', text.starts_with(quiz_mark) ? 1 : 0)));
}

/// Without the quotes that a Windows shell passes on.
std::string_view unquoted(std::string_view text) {
  const bool is_quoted =
      text.size() >= 2 && text.front() == text.back() && (text[0] == '\'' || text[0] == '"');
  return is_quoted ? text.substr(1, text.size() - 2) : text;
}

/// Empty if the text has no part.
Result<PatternLine> parse_line(std::string_view text) {
  text = unquoted(without_remark(text));
  const bool is_quiz = text.starts_with(quiz_mark);
  if (is_quiz) text.remove_prefix(quiz_mark.size());
  const char* const skipped = is_quiz ? "[]() \t" : ", \t";
  PatternLine line;
  for (;;) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(skipped)));
    if (text.empty()) return line;
    const Result<TypeSet> types = pop_types(text);
    if (!types) return types.error();
    const Result<int> count = pop_count(text, std::popcount(*types));
    if (!count) return count.error();
    add_draws(line, *types, *count);
    if (line.size() > longest_pattern) {
      return fail({"the pattern is longer than {} pieces", "パターンが{}個を超えています"},
                  longest_pattern);
    }
  }
}

/// A line's number, and below it the pieces that the line may deal next.
using Dealer = std::uint32_t;
constexpr int bag_bits = blocks::piece_type_count;

/// The dealers that can give this piece, as they stand for the next `place`.
std::vector<Dealer> dealers_after(const std::vector<Dealer>& dealers, PieceType type,
                                  std::span<const PatternLine> lines, int place) {
  std::vector<Dealer> left;
  for (const Dealer dealer : dealers) {
    if ((dealer & set_of(type)) == 0) continue;
    const TypeSet new_bag = lines[dealer >> bag_bits][place];
    left.push_back(new_bag != 0 ? (dealer & ~all_types) | new_bag : dealer - set_of(type));
  }
  return left;
}

}  // namespace

Result<Pattern> Pattern::of(std::span<const PatternLine> lines, int most_pieces) {
  Pattern pattern;
  if (!pattern.extend(lines, std::min(static_cast<int>(lines[0].size()), most_pieces))) {
    return fail({"the pattern's lines are too many to join", "パターンの行が多すぎます"});
  }
  if (pattern.size() > most_queues) {
    return fail({"the pattern has more than 100 million queues",
                 "パターンのツモ順が1億通りを超えています"});
  }
  return pattern;
}

void Pattern::append(TypeSet types, int count) {
  if (count == 0) return;
  PatternLine line;
  add_draws(line, types, count);
  extend({&line, 1}, count);
}

// A state is the set of dealers that could have given its start, so a queue that several lines
// give is still one path.
bool Pattern::extend(std::span<const PatternLine> lines, int length) {
  constexpr std::size_t most_states = 2'000'000;
  constexpr std::size_t most_dealers = 20'000'000;
  std::vector<Dealer> first(lines.size());
  for (Dealer line = 0; line < lines.size(); ++line)
    first[line] = line << bag_bits | lines[line][0];
  std::map<std::vector<Dealer>, int> level{{first, state_count() - 1}};
  std::size_t dealers_made = 0;
  for (int place = 1; place <= length; ++place) {
    std::map<std::vector<Dealer>, int> following;
    for (const auto& [dealers, state] : level) {
      TypeSet offered = 0;
      for (const Dealer dealer : dealers) offered |= dealer;
      for (const PieceType type : queue_order) {
        if ((offered & set_of(type)) == 0) continue;
        const auto [entry, is_new] = following.try_emplace(
            place < length ? dealers_after(dealers, type, lines, place) : std::vector<Dealer>(),
            state_count());
        if (is_new) states_.emplace_back();
        states_[state].next[static_cast<int>(type)] = entry->second;
        states_[state].types |= set_of(type);
        dealers_made += entry->first.size();
      }
      if (states_.size() > most_states || dealers_made > most_dealers) return false;
    }
    level = std::move(following);
  }
  merge_equal_states();
  count_endings();
  length_ += length;
  return true;
}

void Pattern::merge_equal_states() {
  // Until the end, the states that are kept are numbered from the last, as 1.
  std::vector<State> kept;
  std::vector<int> numbers(states_.size());
  std::map<ByType, int> known;
  for (int index = state_count() - 1; index >= 0; --index) {
    State state = states_[index];
    for (std::int32_t& next : state.next) next = next == 0 ? 0 : numbers[next];
    const auto [entry, is_new] = known.try_emplace(state.next, static_cast<int>(kept.size()) + 1);
    if (is_new) kept.push_back(state);
    numbers[index] = entry->second;
  }
  states_.assign(kept.rbegin(), kept.rend());
  for (State& state : states_) {
    for (std::int32_t& next : state.next) next = next == 0 ? 0 : state_count() - next;
  }
}

void Pattern::count_endings() {
  for (int index = state_count() - 2; index >= 0; --index) {
    State& state = states_[index];
    state.endings = 0;
    for (const PieceType type : queue_order) {
      state.before[static_cast<int>(type)] = state.endings;
      if ((state.types & set_of(type)) != 0)
        state.endings += states_[state.next[static_cast<int>(type)]].endings;
    }
    // Enough to be refused, and too few to overflow.
    state.endings = std::min<std::int32_t>(state.endings, 2 * most_queues);
  }
}

PieceType Pattern::piece_after(Start start, std::int64_t index) const {
  // A piece that can't come has as many before it as the next one that can, or else all.
  const ByType& before = states_[start.state].before;
  int place = -1;
  for (const std::int32_t count : before) place += count <= index - start.first ? 1 : 0;
  return queue_order[place];
}

void Pattern::write_queue(std::int64_t index, std::span<PieceType> pieces) const {
  Start start = root();
  for (PieceType& piece : pieces) {
    piece = piece_after(start, index);
    start = after(start, piece);
  }
}

Pattern::Start Pattern::start_of(std::int64_t index, int length) const {
  Start start = root();
  for (int place = 0; place < std::min(length, length_); ++place)
    start = after(start, piece_after(start, index));
  return start;
}

Result<std::vector<PatternLine>> parse_pattern_lines(std::string_view text) {
  if (text.size() > most_pattern_bytes) {
    return fail({"the pattern is longer than {} MB", "パターンが{} MBを超えています"},
                most_pattern_bytes >> 20);
  }
  // Where the text has line breaks, a comment goes on past a semicolon.
  const bool has_breaks = text.find_first_of("\r\n") != std::string_view::npos;
  text = unquoted(without_bom(text));
  std::vector<PatternLine> lines;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view written = pop_line(text);
    const int blamed = has_breaks ? number : 0;
    for (const std::string_view part : split(has_breaks ? without_remark(written) : written, ';')) {
      Result<PatternLine> line = parse_line(part);
      if (!line) return Error{line.error().cause, blamed};
      if (line->empty()) continue;
      if (!lines.empty() && line->size() != lines[0].size()) {
        return fail_at(blamed,
                       {"\"{}\" has {} pieces, but the first pattern has {}",
                        "「{}」は{}個ですが、最初のパターンは{}個です"},
                       excerpt(trim(part)), line->size(), lines[0].size());
      }
      lines.push_back(*std::move(line));
    }
  }
  if (lines.empty()) return fail({"the pattern has no pieces", "パターンにピースがありません"});
  return lines;
}

Result<Pattern> parse_pattern(std::string_view text) {
  const Result<std::vector<PatternLine>> lines = parse_pattern_lines(text);
  if (!lines) return lines.error();
  return Pattern::of(*lines);
}

}  // namespace tsumeru::bot::pc
