#include "app/modes/typing/word_table.h"

#include "typing/import/notation.h"
#include "ui/controls.h"

namespace tsumeru::app {
namespace {

void view_word_row(ui::View& view, const gfx::Rect& row, const std::string& id, std::size_t index,
                   const typing::Word& word, const std::string& keys) {
  const std::string written = written_form(word);
  view.add({{.id = id + "-" + std::to_string(index),
             .name = word.meaning.empty() ? written : written + ": " + word.meaning,
             .value = word.text,
             .value_text = keys,
             .rect = row}});
  if (index % 2 == 0) view.painter.panel(row, 6, view.theme.raised.faded(0.7F));
  const gfx::Rect inside = row.inset(ui::gap, keys.empty() ? 0 : ui::tight_gap);
  gfx::Rect left = word.meaning.empty() ? inside : inside.column(0, 2, ui::gap);
  if (!keys.empty() && keys != word.text)
    view.painter.text(left.cut_bottom(ui::small_line), keys,
                      {ui::caption_text, view.theme.highlight});
  view.painter.text(left, written, {ui::note_text, view.theme.muted, gfx::Weight::bold},
                    static_cast<int>(word.text.size()), view.theme.text);
  view.painter.text(inside.column(1, 2, ui::gap), word.meaning,
                    {.size = ui::note_text, .colour = view.theme.muted, .wraps = !keys.empty()});
}

}  // namespace

void cut_rows(ui::View& view, gfx::Rect& column, std::size_t count, float height,
              const std::function<void(std::size_t, const gfx::Rect&)>& view_row) {
  constexpr float rows_out_of_view = 30;
  const gfx::Rect all = column.cut_top(static_cast<float>(count) * height);
  const auto index_at = [&](float y, float beyond) {
    return static_cast<std::size_t>(
        std::clamp((y - all.y) / height + beyond, 0.0F, static_cast<float>(count)));
  };
  const std::size_t end = index_at(view.painter.clip().bottom(), rows_out_of_view);
  for (std::size_t index = index_at(view.painter.clip().y, -rows_out_of_view); index < end;
       ++index) {
    view_row(index, {all.x, all.y + static_cast<float>(index) * height, all.w, height});
  }
}

std::string written_form(const typing::Word& word) {
  return word.text == word.spelled() ? word.text : word.text + " " + word.reading;
}

void word_table(ui::View& view, gfx::Rect& column, const std::string& id,
                const typing::Words& words) {
  cut_rows(view, column, words.size(), word_row_height,
           [&](std::size_t index, const gfx::Rect& row) {
             view_word_row(view, row, id, index, words[index], "");
           });
}

void word_table_with_keys(ui::View& view, gfx::Rect& column, const std::string& id,
                          const typing::Words& words) {
  cut_rows(view, column, words.size(), word_row_height + ui::small_line,
           [&](std::size_t index, const gfx::Rect& row) {
             std::string keys = typing::guide_of(words[index]);
             for (const std::string& other : words[index].alternatives) {
               keys.append(" / ").append(typing::guide_of({other}));
             }
             view_word_row(view, row, id, index, words[index], keys);
           });
}

}  // namespace tsumeru::app
