#include "app/input/prompts.h"

#include <variant>

#include "ui/controls.h"

namespace tsumeru::app {
namespace {

constexpr float cap_gap = ui::tight_gap;
constexpr float meaning_size = ui::caption_text;

/// A key's label or a pad's button.
using Binding = std::variant<std::string, PadButton>;

struct LegendLine {
  std::vector<Binding> caps;
  std::string meaning;
  float opacity = 1;
};

std::string_view label_on(PadButton button) {
  constexpr std::array<std::string_view, 8> labels{"L1",     "R1",    "L2", "R2",
                                                   "SELECT", "START", "L3", "R3"};
  const bool has_label = button >= PadButton::left_shoulder && button < PadButton::up;
  return has_label ? labels[static_cast<int>(button) - static_cast<int>(PadButton::left_shoulder)]
                   : "";
}

/// Makers letter the face buttons differently, so a button is shown by its place among the four.
void sketch_cluster(gfx::Sketch& sketch, PadButton button, const ui::Theme& theme) {
  constexpr std::array<gfx::Point, 4> face_places{{{0, 1}, {1, 0}, {-1, 0}, {0, -1}}};
  constexpr std::array<gfx::Point, 4> arm_places{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};
  const bool is_arm = button >= PadButton::up;
  const gfx::Point middle = sketch.bounds().centre();
  const gfx::Colour dim = theme.muted.faded(0.4F);
  if (is_arm) sketch.fill(gfx::rectangle(gfx::Rect::around(middle, 7, 7)), dim);
  for (int index = 0; index < 4; ++index) {
    const gfx::Point at = middle + (is_arm ? arm_places : face_places)[index] * 7.6F;
    sketch.fill(is_arm ? gfx::rectangle(gfx::Rect::around(at, 8, 8), 1.5F) : gfx::circle(at, 4.2F),
                index == static_cast<int>(button) % 4 ? theme.text : dim);
  }
}

std::vector<LegendLine> lines_for(const ui::View& view, const PromptSource& source,
                                  std::span<const Prompt> prompts) {
  std::vector<LegendLine> lines;
  if (source.kind == Device::Kind::touch) return lines;
  const bool is_pad = source.kind == Device::Kind::pad;
  for (const Prompt& prompt : prompts) {
    LegendLine line{{}, view.say(prompt.meaning), prompt.opacity};
    for (const Action action : prompt.actions) {
      const auto& keys = source.bindings.keys[static_cast<int>(action)];
      const auto& buttons = source.bindings.buttons[static_cast<int>(action)];
      if (is_pad && !buttons.empty()) line.caps.emplace_back(buttons.front());
      if (!is_pad && !keys.empty()) line.caps.emplace_back(source.keyboard.label_of(keys.front()));
    }
    if (!line.caps.empty()) lines.push_back(std::move(line));
  }
  return lines;
}

float caps_width(const LegendLine& line) {
  float width = 0;
  for (const Binding& cap : line.caps) {
    const auto* label = std::get_if<std::string>(&cap);
    width +=
        key_cap_width(label != nullptr ? *label : label_on(std::get<PadButton>(cap))) + cap_gap;
  }
  return width;
}

void draw_line(ui::View& view, gfx::Rect row, const LegendLine& line, float caps_room) {
  const gfx::Rect whole = row;
  gfx::Rect caps = row.cut_left(caps_room, cap_gap);
  caps.cut_left(caps_room - caps_width(line));
  std::string spoken = line.meaning + ":";
  view.painter.faded(line.opacity, [&] {
    for (const Binding& cap : line.caps) {
      if (const auto* label = std::get_if<std::string>(&cap)) {
        draw_key_cap(view, caps, *label);
        spoken += " " + *label;
      } else {
        draw_pad_button(view, caps, std::get<PadButton>(cap));
        spoken += " " + view.say(title_of(std::get<PadButton>(cap)));
      }
    }
    view.painter.text(row, line.meaning,
                      {meaning_size, gfx::blend(view.theme.muted, view.theme.text, 0.5F)});
  });
  view.add({{.name = spoken, .rect = whole}});
}

float line_width(const LegendLine& line) {
  return caps_width(line) + ui::estimate_width(line.meaning, meaning_size) + 18;
}

void draw_strip(ui::View& view, gfx::Rect rect, std::vector<LegendLine> lines) {
  float total = 0;
  for (const LegendLine& line : lines) total += line_width(line);
  for (; total > rect.w && !lines.empty(); lines.pop_back()) total -= line_width(lines.back());
  rect = rect.centred(total, rect.h);
  for (const LegendLine& line : lines)
    draw_line(view, rect.cut_left(line_width(line)), line, caps_width(line));
}

/// Width to height.
constexpr float pad_picture_aspect = 2;

struct PictureButton {
  PadButton button;
  gfx::Rect rect;
  float radius;
};

/// On a canvas of 200 by 100.
constexpr std::array<PictureButton, 12> picture_buttons{{
    {PadButton::left_shoulder, {26, 2, 44, 10}, 5},
    {PadButton::right_shoulder, {130, 2, 44, 10}, 5},
    {PadButton::up, {39, 31, 16, 16}, 3},
    {PadButton::down, {39, 63, 16, 16}, 3},
    {PadButton::left, {23, 47, 16, 16}, 3},
    {PadButton::right, {55, 47, 16, 16}, 3},
    {PadButton::north, {144, 28, 18, 18}, 9},
    {PadButton::south, {144, 64, 18, 18}, 9},
    {PadButton::west, {126, 46, 18, 18}, 9},
    {PadButton::east, {162, 46, 18, 18}, 9},
    {PadButton::select, {81, 56, 16, 7}, 4},
    {PadButton::start, {103, 56, 16, 7}, 4},
}};

}  // namespace

void draw_key_cap(ui::View& view, gfx::Rect& row, const std::string& label) {
  const gfx::Rect cap =
      row.cut_left(key_cap_width(label), cap_gap).centred(key_cap_width(label), cap_height);
  view.painter.panel(cap, 5, view.theme.raised, view.theme.border);
  view.painter.text(cap.inset(ui::hair_gap, 0), label,
                    {ui::small_text, view.theme.text, gfx::Weight::bold, gfx::Align::centre});
}

void draw_pad_button(ui::View& view, gfx::Rect& row, PadButton button) {
  if (!label_on(button).empty()) {
    draw_key_cap(view, row, std::string(label_on(button)));
    return;
  }
  view.painter.picture(hash_of("pad button", button, view.theme.text.rgba()),
                       row.cut_left(cap_height, cap_gap).centred(cap_height, cap_height),
                       [&](gfx::Sketch& sketch) { sketch_cluster(sketch, button, view.theme); });
}

float key_cap_width(std::string_view label) {
  return std::max(cap_height, ui::estimate_width(label, ui::small_text) * 1.1F + 10);
}

float pad_button_width(PadButton button) { return key_cap_width(label_on(button)); }

Text title_of(PadButton button) {
  constexpr std::array<Text, pad_button_count> titles{{
      {"bottom button", "下のボタン"},
      {"right button", "右のボタン"},
      {"left button", "左のボタン"},
      {"top button", "上のボタン"},
      {"L1", "L1"},
      {"R1", "R1"},
      {"L2", "L2"},
      {"R2", "R2"},
      {"Select", "セレクト"},
      {"Start", "スタート"},
      {"L3", "L3"},
      {"R3", "R3"},
      {"d-pad up", "十字キーの上"},
      {"d-pad down", "十字キーの下"},
      {"d-pad left", "十字キーの左"},
      {"d-pad right", "十字キーの右"},
  }};
  return titles[static_cast<int>(button)];
}

void draw_legend(ui::View& view, gfx::Rect rect, const PromptSource& source,
                 std::span<const Prompt> prompts) {
  const std::vector<LegendLine> lines = lines_for(view, source, prompts);
  float caps_room = 0;
  for (const LegendLine& line : lines) caps_room = std::max(caps_room, caps_width(line));
  for (const LegendLine& line : lines) {
    if (rect.h >= cap_height)
      draw_line(view, rect.cut_top(cap_height, ui::snug_gap), line, caps_room);
  }
}

void draw_legend_strip(ui::View& view, gfx::Rect rect, const PromptSource& source,
                       std::span<const Prompt> prompts) {
  draw_strip(view, rect, lines_for(view, source, prompts));
}

void draw_legend_strips(ui::View& view, gfx::Rect& area, const PromptSource& source,
                        std::span<const Prompt> prompts) {
  std::vector<std::vector<LegendLine>> strips;
  float room = 0;
  for (LegendLine& line : lines_for(view, source, prompts)) {
    if (line_width(line) > room) {
      strips.emplace_back();
      room = area.w;
    }
    room -= line_width(line);
    strips.back().push_back(std::move(line));
  }
  for (auto strip = strips.rbegin(); strip != strips.rend(); ++strip) {
    draw_strip(view, area.cut_bottom(cap_height, ui::tight_gap), std::move(*strip));
  }
}

void draw_menu_legend(ui::View& view, gfx::Rect rect, const InputRouter& input, bool can_go_back) {
  if (input.uses_touch()) return;
  const std::string choose = view.say({"Move", "選ぶ"});
  const std::string confirm = view.say({"Select", "決定"});
  const std::string back = view.say({"Back", "戻る"});
  std::vector<LegendLine> lines{
      {{"←", "↑", "↓", "→"}, choose}, {{"Enter"}, confirm}, {{"Esc"}, back}};
  if (input.last_device().kind == Device::Kind::pad) {
    lines = {{{PadButton::left, PadButton::right}, choose},
             {{PadButton::south}, confirm},
             {{PadButton::east}, back}};
  }
  if (!can_go_back) lines.pop_back();
  draw_strip(view, rect, std::move(lines));
}

void draw_pad_picture(ui::View& view, const gfx::Rect& rect, std::optional<PadButton> lit) {
  const float height = std::min(rect.h, rect.w / pad_picture_aspect);
  const auto sketch_pad = [&](gfx::Sketch& sketch) {
    sketch.scale(height / 100, height / 100);
    const gfx::Path body = gfx::rectangle({2, 14, 196, 84}, 42);
    sketch.fill(body, view.theme.raised);
    sketch.stroke(body, view.theme.accent, 1.5F);
    sketch.fill(gfx::rectangle({38, 46, 18, 18}), view.theme.border);
    for (const PictureButton& part : picture_buttons) {
      sketch.fill(gfx::rectangle(part.rect, part.radius),
                  part.button == lit ? view.theme.gold : view.theme.muted.faded(0.55F));
    }
  };
  view.painter.picture(hash_of("pad picture", lit ? static_cast<int>(*lit) : -1),
                       rect.centred(height * pad_picture_aspect, height), sketch_pad);
}

void draw_keys_picture(ui::View& view, const gfx::Rect& rect, const InputRouter& input) {
  struct Place {
    Action action;
    gfx::Rect rect;  ///< In keys.
  };
  constexpr gfx::Size whole{6.5F, 2};
  constexpr std::array<Place, 7> places{{{Action::ccw, {0, 0, 1, 1}},
                                         {Action::cw, {1, 0, 1, 1}},
                                         {Action::hold, {2, 0, 1, 1}},
                                         {Action::hard, {0, 1, 3, 1}},
                                         {Action::left, {3.5F, 1, 1, 1}},
                                         {Action::soft, {4.5F, 1, 1, 1}},
                                         {Action::right, {5.5F, 1, 1, 1}}}};
  const float side = std::min(rect.w / whole.w, rect.h / whole.h);
  const gfx::Point origin = rect.centred(side * whole.w, side * whole.h).origin();
  for (const Place& place : places) {
    const auto& keys = input.bindings().keys[static_cast<int>(place.action)];
    gfx::Rect key = gfx::Rect{place.rect.x * side, place.rect.y * side, place.rect.w * side, side}
                        .moved(origin)
                        .inset(2);
    view.painter.panel(key, 7, view.theme.raised, view.theme.accent);
    key = key.inset(3);
    if (!keys.empty() && !keys.front().starts_with("Arrow")) {
      view.painter.text(key.cut_top(key.h * 0.45F), input.keyboard().label_of(keys.front()),
                        {14, view.theme.text, gfx::Weight::bold, gfx::Align::centre});
    }
    ui::draw_icon(view.painter, icon_of(*key_of(place.action)), key.centred(22, 22),
                  view.theme.highlight);
  }
}

}  // namespace tsumeru::app
