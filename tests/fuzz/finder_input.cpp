#include <array>

#include "base/strings.h"
#include "fuzz/targets.h"
#include "interop/finder/field.h"
#include "interop/finder/flags.h"

namespace tsumeru::fuzz {

/// A field file, and each kind of thing that a line of one or a flag may hold.
void field(std::string_view input) {
  if (const auto touch = interop::parse_touch(input); is_accepted(touch)) {
    for (const blocks::Point cell : touch->fills)
      require(!blocks::Board().is_solid(cell), "an operation stays on the board");
  }
  const auto file = interop::parse_field_file(input, input.size() % 2 == 0);
  if (!is_accepted(file)) return;
  require(file->fumens.empty() || file->drawing.board.empty(), "a field is a fumen or a drawing");
  for (const std::string& line : file->fumens) {
    is_accepted(interop::settled_page(line, 1));
    if (const auto read = interop::parse_set_up(line); is_accepted(read))
      require(!read->set_up.pieces.empty(), "a set-up has a piece");
  }
}

void flags(std::string_view input) {
  using Takes = interop::Flag::Takes;
  constexpr std::array<interop::Flag, 5> known{{{"p", "patterns", "", "", Takes::one_each_time},
                                                {"pp", "patterns-path"},
                                                {"t", "tetfu", "", "", Takes::several},
                                                {"c", "clear-line"},
                                                {"", "json", "", "", Takes::nothing}}};
  const std::vector<std::string_view> parts = split(input, ' ');
  const std::vector<std::string> words(parts.begin(), parts.end());
  if (const auto given = interop::parse_flags(words, known); is_accepted(given)) {
    for (const auto& [name, values] : *given)
      require(values.empty() == (name == "json"), "a flag has a value if it takes one");
  }
  const auto comment = interop::parse_comment_options(input, known);
  if (is_accepted(comment) && comment->height)
    require(interop::has_options(input), "a height is an option");
}

}  // namespace tsumeru::fuzz
