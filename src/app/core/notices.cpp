#include "app/core/notices.h"

#include <algorithm>

#include "ui/controls.h"

namespace tsumeru::app {
namespace {

/// Where a strip hides nothing, near the top of `area`. If there is no such place, the very top.
float clear_height(const gfx::Rect& area, std::span<const ui::Control> controls) {
  const auto is_clear = [&](float y) {
    const gfx::Rect strip{area.x + area.w / 4, y, area.w / 2, ui::small_line};
    return std::all_of(controls.begin(), controls.end(), [&strip](const ui::Control& control) {
      const ui::Widget& widget = control.widget;
      return widget.role < ui::Role::readout || widget.role == ui::Role::typing_surface ||
             widget.rect.intersection(strip).empty();
    });
  };
  for (int step = 0; step * ui::tight_gap < area.h / 6; ++step) {
    if (const float y = area.y + step * ui::tight_gap; is_clear(y)) return y;
  }
  return area.y;
}

}  // namespace

void Notices::answer(Toast toast) {
  announce(toast.message);
  answer_ = std::move(toast);
}

/// One that is yet to be shown came with the change.
void Notices::note_new_screen() {
  if (answer_ && answer_->until != never) withdraw();
}

void Notices::report(const Message& message) {
  constexpr std::size_t most_waiting = 4;
  std::erase_if(reports_, [&message](const Toast& toast) {
    return toast.message.english() == message.english();
  });
  if (reports_.size() == most_waiting) reports_.pop_front();
  reports_.push_back({message, true});
  announce(message);
}

void Notices::set_state(const std::string& id, Message brief, const Message& cause) {
  if (!states_.insert_or_assign(id, std::move(brief)).second || cause.empty()) return;
  report(cause);
  reports_.back().state = id;
}

void Notices::end_state(const std::string& id) {
  states_.erase(id);
  std::erase_if(reports_, [&id](const Toast& toast) { return toast.state == id; });
}

void Notices::view(ui::View& view, bool is_over_play) {
  if (states_.empty() && !answer_ && reports_.empty()) return;
  gfx::Rect column = view.safe_area;
  if (is_over_play) column.y = clear_height(column, view.controls());
  for (const auto& [id, message] : states_) {
    const std::string& text = view.say_message(message);
    const gfx::Rect strip =
        column.cut_top(ui::small_line)
            .centred(ui::estimate_width(text, ui::small_text) + 2 * ui::margin, ui::small_line);
    view.painter.panel(strip, ui::snug_gap, view.theme.raised, view.theme.warning);
    view.add({{.id = id, .name = text, .rect = strip}});
    view.painter.text(strip, text,
                      {ui::small_text, view.theme.text, gfx::Weight::bold, gfx::Align::centre});
  }
  if (!is_over_play) column.cut_top(states_.empty() ? ui::note_line : ui::wide_gap);
  if (answer_ && answer_->until <= view.now) withdraw();
  if (!reports_.empty() && reports_.front().until <= view.now) reports_.pop_front();
  if (answer_) view_toast(view, column, *answer_, "notice", is_over_play);
  if (!reports_.empty() && !(answer_ && is_over_play))
    view_toast(view, column, reports_.front(), answer_ ? "report" : "notice", is_over_play);
}

void Notices::view_toast(ui::View& view, gfx::Rect& column, Toast& toast, const char* id,
                         bool is_strip) {
  if (toast.until == never) toast.until = view.now + seconds(toast.is_warning ? 7 : 3);
  view.wake_at(toast.until);

  const float size = is_strip ? ui::small_text : ui::note_text;
  const std::string& text = view.say_message(toast.message);
  // It keeps clear of a page's Back button.
  const float left = is_strip ? ui::tight_gap : ui::margin + ui::touch_size + ui::margin;
  const float right = is_strip ? ui::tight_gap : ui::wide_gap + ui::gap;
  const float widest = is_strip ? column.w : 560;
  const float width =
      std::min({ui::estimate_width(text, size) + 3 * size, column.w - left - right, widest});
  const float height = is_strip ? ui::small_line : ui::estimate_height(text, size, width);
  gfx::Rect box = column.cut_top(height, ui::wide_margin).centred(width, height);
  box.x = std::max(box.x, column.x + left);
  view.painter.panel(is_strip ? box : box.inset(-ui::wide_gap, -ui::gap),
                     is_strip ? ui::snug_gap : ui::corner, view.theme.raised,
                     toast.is_warning ? view.theme.warning : view.theme.highlight, 1.5F);
  view.add({{.id = id, .name = text, .rect = box}});
  view.painter.text(box, text,
                    {size, view.theme.text, gfx::Weight::bold, gfx::Align::centre, !is_strip});
}

std::vector<std::string> Notices::hand_over(Language language) {
  std::vector<std::string> words;
  words.reserve(announcements_.size());
  for (const Message& message : announcements_) words.push_back(message.in(language));
  announcements_.clear();
  return words;
}

}  // namespace tsumeru::app
