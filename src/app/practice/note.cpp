#include "app/practice/note.h"

#include <algorithm>

#include "ui/format.h"

namespace tsumeru::app::practice {
namespace {

using blocks::Command;

/// A key to press, maybe several times or for long.
struct Press {
  Action action;
  Message manner;
};

Press press_of(Command command, std::ptrdiff_t times) {
  constexpr Text sideways{"all the way", "端まで"};
  const Message count = times > 1 ? Message({"×{}", "×{}"}, times) : Message();
  switch (command) {
    case Command::das_left: return {Action::left, sideways};
    case Command::das_right: return {Action::right, sideways};
    case Command::sonic: return {Action::soft, Text{"all the way", "下まで"}};
    case Command::left: return {Action::left, count};
    case Command::right: return {Action::right, count};
    case Command::down: return {Action::soft, count};
    case Command::cw: return {Action::cw, count};
    case Command::ccw: return {Action::ccw, count};
    case Command::half: return {Action::half, count};
    case Command::hold: return {Action::hold};
    default: return {Action::hard};
  }
}

std::vector<Press> presses_of(const std::vector<Command>& commands) {
  std::vector<Press> presses;
  for (auto first = commands.begin(); first != commands.end();) {
    const auto last =
        std::find_if(first, commands.end(), [first](Command other) { return other != *first; });
    presses.push_back(press_of(*first, last - first));
    first = last;
  }
  return presses;
}

/// From left to right, in as many lines as it takes.
void paint_presses(ui::View& view, gfx::Rect rect, const InputRouter& input,
                   const std::vector<Command>& commands) {
  gfx::Rect line;
  for (const Press& press : presses_of(commands)) {
    const Cap cap = cap_of(input, press.action);
    const std::string& manner = view.say_message(press.manner);
    const float manner_width = manner.empty() ? 0 : ui::estimate_width(manner, ui::small_text) + 2;
    if (width_of(cap) + manner_width > line.w) line = rect.cut_top(cap_height, 2);
    draw_cap(view, line, cap);
    view.painter.text(line.cut_left(manner_width), manner, {ui::small_text, view.theme.muted});
  }
}

/// Three dots that light in turn.
void paint_working(ui::View& view, const gfx::Rect& rect) {
  const auto lit = static_cast<int>(view.now / millis(200) % 3);
  for (int dot = 0; dot < 3; ++dot) {
    view.painter.panel(rect.column(dot, 3).centred(5, 5), 2.5F,
                       dot == lit ? view.theme.highlight : view.theme.border);
  }
  view.animate();
}

Note note_of_odds(const play::Coach& coach) {
  const bot::pc::Tally odds = *coach.odds();
  const Text title{"None with these pieces", "今のピースでは不可"};
  if (coach.is_working()) {
    return {"working",
            title,
            {{"Working out the odds: {}%", "確率を計算中: {}%"},
             odds.total * 100 / std::max<std::int64_t>(1, coach.order_count())}};
  }
  if (odds.success == 0) {
    return {"odds",
            title,
            {{"Nor is there a perfect clear within {} pieces, whatever comes.",
              "この先{}手以内では、何が来てもパフェは取れません。"},
             bot::pc::odds_horizon}};
  }
  return {"odds",
          title,
          {{"With those to come: {}% ({} of {} orders).", "この先のツモ次第で {}%({} / {} 通り)。"},
           ui::rate(odds.success * 100, odds.total),
           ui::grouped(odds.success),
           ui::grouped(odds.total)}};
}

}  // namespace

Note note_of(const play::Coach& coach, const blocks::Game& game) {
  if (coach.odds()) return note_of_odds(coach);
  const bool is_hint = coach.topic() == play::Coach::Topic::hint;
  const Text title = is_hint ? title_of(Action::hint) : Text{"Perfect clear", "パフェ"};
  if (coach.is_working()) return {"working", title, Text{"Thinking…", "考え中…"}};
  if (coach.plan().empty())
    return {"stuck", title, Text{"This piece has nowhere to go.", "置ける場所がありません。"}};
  Note note{
      .kind = is_hint ? "hint" : "step", .title = title, .commands = coach.commands_from(game)};
  if (!is_hint) {
    note.title = {{"{}: {} of {}", "{}: {} / {} 手目"},
                  title,
                  coach.steps_done() + 1,
                  coach.steps_done() + coach.plan().size()};
  }
  if (note.commands.empty())
    note.words = Text{"The piece can't get there from here.", "今の位置からは届きません。"};
  return note;
}

Note note_of(const play::Slip& slip) {
  Note note{.kind = "slip",
            .title = {{"{} too many. Shortest way:", "{}回のムダ。最短は:"}, slip.wasted},
            .commands = slip.shortest};
  note.commands.push_back(Command::hard);
  return note;
}

Message spoken(const Note& note) {
  Message words = note.words;
  for (const Press& press : presses_of(note.commands)) {
    const Message name = press.manner.empty()
                             ? Message(title_of(press.action))
                             : Message({"{} {}", "{} {}"}, title_of(press.action), press.manner);
    words = words.empty() ? name : Message({"{}, {}", "{}、{}"}, words, name);
  }
  return {{"{}\n{}", "{}\n{}"}, note.title, words};
}

void view_note(ui::View& view, gfx::Rect rect, const InputRouter& input, const Note& note,
               const std::optional<Tool>& tool) {
  const bool is_strip = rect.h < 100;
  const bool is_roomy = !is_strip && rect.w > 180;
  const bool has_move = !note.commands.empty();
  const gfx::Colour tint = note.kind == "slip" ? view.theme.warning : view.theme.gold;
  view.painter.panel(rect, ui::corner, view.theme.panel,
                     has_move ? tint.faded(0.7F) : view.theme.border);
  view.add({{"coach", ui::Role::readout, view.say({"Coach", "コーチ"}), note.kind,
             view.say_message(spoken(note)), 0, 0, rect}});

  rect = is_roomy ? rect.inset(12) : rect.inset(7, 4);
  if (tool) {
    const gfx::Rect place =
        is_strip ? rect.cut_right(64, 4).centred(64, 52) : rect.cut_bottom(ui::touch_size, 2);
    view_tool(view, place, *tool);
  }
  gfx::Rect top = rect.cut_top(is_roomy ? 28 : 19);
  if (note.kind == "working") paint_working(view, top.cut_right(26));
  view.painter.text(
      top, view.say_message(note.title),
      {is_roomy ? 15.0F : 13.0F, has_move ? tint : view.theme.text, gfx::Weight::bold});
  paint_presses(view, rect, input, note.commands);
  const std::string& words = view.say_message(note.words);
  const float size = is_roomy ? 14 : ui::small_text;
  view.painter.text(rect.cut_top(std::min(rect.h, ui::estimate_height(words, size, rect.w))), words,
                    {.size = size, .colour = view.theme.muted, .wraps = true});
}

}  // namespace tsumeru::app::practice
