#include "bot/pc/pattern.h"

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

}  // namespace

void Pattern::append(TypeSet types, int count) {
  for (int drawn = 0; drawn < count; ++drawn) {
    const int choices = std::popcount(types) - drawn;
    draws_.push_back({drawn == 0 ? types : 0, choices});
    if (choices == 1) continue;
    for (Draw& draw : draws_) draw.endings *= choices;
  }
}

std::int64_t Pattern::endings_after(int start_length) const {
  return start_length < length() ? draws_[start_length].endings : 1;
}

void Pattern::write_queue(std::int64_t index, std::span<PieceType> pieces) const {
  TypeSet bag = 0;
  for (int place = 0; place < static_cast<int>(pieces.size()); ++place) {
    const Draw& draw = draws_[place];
    if (draw.new_bag != 0) bag = draw.new_bag;
    TypeSet rest = bag;
    for (auto skip = index / endings_after(place + 1) % draw.choices; skip > 0; --skip)
      rest &= rest - 1;
    pieces[place] = PieceType(std::countr_zero(rest));
    bag -= set_of(pieces[place]);
  }
}

Result<Pattern> parse_pattern(std::string_view text) {
  Pattern pattern;
  do {
    const Result<TypeSet> types = pop_types(text);
    if (!types) return types.error();
    const Result<int> count = pop_count(text, std::popcount(*types));
    if (!count) return count.error();
    pattern.append(*types, *count);
    if (pattern.size() > most_queues) {
      return fail({"the pattern has more than 100 million queues",
                   "パターンのツモ順が1億通りを超えています"});
    }
    if (pattern.length() > longest_pattern) {
      return fail({"the pattern is longer than {} pieces", "パターンが{}個を超えています"},
                  longest_pattern);
    }
    pop_sign(text, ',');
  } while (!text.empty());
  return pattern;
}

}  // namespace tsumeru::bot::pc
