// What the screens keep inside settings and unfinished games, and the player's own pictures.

#include "app/core/address.h"
#include "app/input/bindings.h"
#include "app/input/gamepad.h"
#include "app/modes/cats/draft.h"
#include "app/modes/cats/photo.h"
#include "app/modes/cats/picture_check.h"
#include "app/modes/typing/class_screens.h"
#include "app/modes/typing/lesson.h"
#include "app/modes/versus/series.h"
#include "fuzz/targets.h"
#include "typing/import/import.h"
#include "typing/memory.h"
#include "ui/quantity.h"

namespace tsumeru::fuzz {

void controls(std::string_view input) {
  if (!utf8::is_valid(input)) return;  // Settings are JSON, so no other text comes out of them.
  store::Settings stored;
  stored.set_text("bindings", "keys_left", std::string(input));
  stored.set_text("bindings", "pad_left", std::string(input));
  stored.set_text("pads", "pad Stick", std::string(input));

  const app::Bindings bindings = app::load_bindings(stored);
  save_bindings(stored, bindings);
  require(app::load_bindings(stored) == bindings, "bindings read back");
  const auto map = app::load_pad_map(stored, "Stick");
  if (!map) return;
  app::save_pad_map(stored, "Stick", *map);
  require(app::load_pad_map(stored, "Stick") == map, "a pad's map reads back");
}

void address(std::string_view input) {
  const app::Address read = app::Address::parse(input).with("\xff", "z");
  require(app::Address::parse("?" + read.query())["mode"] == read["mode"], "an address reads back");
}

void draft(std::string_view input) {
  const auto read = app::cats::Draft::from_text(input);
  require(app::cats::Draft::from_text(read.to_text()).to_text() == read.to_text(),
          "a draft reads back");
  is_accepted(read.stage());
}

void lesson(std::string_view input) {
  is_accepted(app::parse_class_code(input));
  if (const auto known = typing::parse_recollection(input))
    require(typing::parse_recollection(to_text(after_typing(*known, 1, 1, 1))).has_value(),
            "a word's memory reads back");
  typing::parse_due_days(input);
  after_try(typing::parse_key_figures(input), true, 1).accuracy_percent();
  const auto read = app::decode_lesson(input);
  if (!read) return;
  const std::string saved = encode_lesson(read->lesson, read->history);
  const auto again = app::decode_lesson(saved);
  require(again && encode_lesson(again->lesson, again->history) == saved, "a lesson reads back");
  const auto list = typing::import_words("ant\nbee\ncat\ndog\neel\nfox\ngnu\nhen\nibis\njay\n");
  auto typist = read->lesson.typist(list->words, 1, read->history);
  if (typist) typist->enter(read->history);
}

void series(std::string_view input) {
  const auto read = app::decode_series(input);
  if (!read) return;
  const auto again = app::decode_series(encode(*read));
  require(again && encode(*again) == encode(*read), "a series reads back");
  require(!read->has_bot() || read->bot().piece_time > 0, "a bot takes time over a piece");
}

void quantity(std::string_view input) {
  const auto read = ui::parse_quantity(input);
  require(!read || (read->thousandths >= 0 && utf8::is_valid(read->unit)), "a quantity is sound");
}

/// A picture file's header, or a stored picture.
void photo(std::string_view input) {
  is_accepted(app::cats::check_picture(input));
  const auto read = app::cats::decode_photo(input);
  if (!is_accepted(read)) return;
  is_accepted(app::cats::clean_photo(*read));
  constexpr int cell_pixels = 4;
  const pack::Shape shape = pack::all_shapes[input.size() % pack::shape_count];
  app::cats::photo_as_piece(*read, shape, app::cats::upright_turn(*read, shape), cell_pixels);
}

}  // namespace tsumeru::fuzz
