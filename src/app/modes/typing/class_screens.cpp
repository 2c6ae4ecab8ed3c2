#include "app/modes/typing/class_screens.h"

#include "app/modes/typing/dealing_screen.h"
#include "app/modes/typing/own_lists.h"
#include "app/modes/typing/word_table.h"
#include "app/parts/files.h"
#include "app/parts/loading_screen.h"
#include "app/parts/mode_entry.h"
#include "base/hash.h"
#include "base/strings.h"
#include "play/bytes.h"
#include "play/number_packing.h"
#include "ui/controls.h"
#include "ui/format.h"

namespace tsumeru::app {
namespace {

/// Of a lesson, before it is packed. No link of the longest kind holds more.
constexpr std::size_t most_class_bytes = 64 << 10;

Message settings_in_words(const Lesson& lesson) {
  return {{"Round: {}\nShown: {}\nStarting speed: {}", "終わり: {}\n表示: {}\n開始スピード: {}"},
          name_of(lesson.ending),
          name_of(lesson.options.guides),
          speed_name(lesson.speed)};
}

class AssignmentScreen : public Screen {
 public:
  AssignmentScreen(Context& context, const play::Mode& mode, Lesson lesson, bool is_teacher)
      : Screen(context), mode_(mode), lesson_(std::move(lesson)), is_teacher_(is_teacher) {}

  Address address() const override {
    return is_teacher_ ? address_of(mode_).with("screen", "share") : link_;
  }

  void view(ui::View& view) override {
    gfx::Rect body = ui::page(
        view, view.say(is_teacher_ ? Text{"Send to a class", "クラスに配る"} : mode_.title),
        [this] { on_back(); });
    ui::heading(view, body.cut_top(ui::title_line), excerpt(view.say_message(lesson_.title())));
    ui::paragraph(view, body, view.say_message(settings_in_words(lesson_)), gfx::Align::centre);
    ui::button_row(view, body.cut_top(ui::row_height, ui::gap), ui::gap, buttons(view));
    view.scroll("words", body, [&](gfx::Rect& column) {
      if (is_teacher_) {
        ui::paragraph(
            view, column,
            view.say(
                {"The link holds the list and these settings. Each pupil gets a result to hand in.",
                 "リンクに単語と設定が入ります。生徒は結果をコピーして提出できます。"}));
      }
      // Words that are to be recalled or heard are the answers.
      if (is_teacher_ || lesson_.options.guides == typing::Guides::all)
        word_table(view, column, "word", lesson_.words);
    });
  }

 private:
  std::vector<ui::Button> buttons(const ui::View& view) {
    const auto start = [this] {
      Lesson lesson = lesson_;
      // The keyboard is the pupil's own affair.
      lesson.options.layout =
          chosen_lesson(app.settings, LessonSettings(mode_.name)).options.layout;
      if (!lesson.words.empty() && !lesson.typist({}, 0))
        lesson.options.layout = typing::Layout::romaji;
      app.screens.open(dealing_screen(app, mode_, std::move(lesson)));
    };
    std::vector<ui::Button> all{
        {"start", view.say(is_teacher_ ? Text{"Try it", "ためす"} : Text{"Start", "スタート"}),
         start, ui::Icon::play, !is_teacher_}};
    if (is_teacher_) {
      all.insert(all.begin(), {"copy-link", view.say({"Copy link", "リンクをコピー"}),
                               [this] { copy_link(app, link_); }, ui::Icon::copy, true});
    } else if (lesson_.carries_list() && app.can.keeps_progress) {
      all.push_back({"keep",
                     view.say(is_kept_ ? Text{"Kept", "保存しました"}
                                       : Text{"Keep this list", "リストを保存"}),
                     [this] { keep(); }, is_kept_ ? ui::Icon::tick : ui::Icon::plus, false,
                     !is_kept_});
    }
    return all;
  }

  void keep() {
    is_kept_ = true;
    save_own_list(
        app, {lesson_.list_name, lesson_.words},
        [&settings = app.settings, menu = LessonSettings(mode_.name)](
            const std::string& key, bool /*is_saved*/) { menu.choose_own_list(settings, key); });
  }

  const play::Mode& mode_;
  const Lesson lesson_;
  const bool is_teacher_;
  const Address link_ = address_of(mode_).with("class", to_class_code(lesson_));
  bool is_kept_ = false;
};

class HandInScreen : public Screen {
 public:
  HandInScreen(Context& context, const Lesson& lesson, const typing::Statistics& statistics,
               Micros elapsed)
      : Screen(context) {
    interaction().set_focus("name");
    std::string missed;
    for (const typing::MissedWord& each : statistics.missed)
      missed += (missed.empty() ? "" : ", ") + each.word.text;
    lines_ = {
        {{"List: {}", "リスト: {}"}, lesson.title()},
        settings_in_words(lesson),
        {{"Speed: {} words a minute", "速さ: {} 語/分"}, statistics.words_per_minute(elapsed)},
        {{"Accuracy: {}%", "正確さ: {}%"}, statistics.accuracy_percent()},
        {{"Words typed: {}, in {}", "打った単語: {} 語({})"},
         statistics.words,
         ui::clock_time(elapsed, false)},
        {{"Missed words: {}", "ミスした単語: {}"},
         missed.empty() ? Message(Text{"none", "なし"}) : Message::verbatim(missed)},
        {{"Date: {}", "日時: {}"}, ui::date_and_time(app.local_ms(app.unix_ms()))}};
  }

  void view(ui::View& view) override {
    gfx::Rect body = ui::page(view, view.say({"Hand in", "結果を提出"}), [this] { on_back(); });
    ui::text_field(view, body.cut_top(ui::touch_size, ui::gap), "name",
                   view.say({"Your name", "名前"}), name_,
                   [this](const std::string& text) { name_ = text; });
    ui::button_row(view, body.cut_top(ui::row_height, ui::gap), ui::gap,
                   {{"copy-text", view.say({"Copy as text", "文字でコピー"}),
                     [this] { copy_text(); }, ui::Icon::copy, true},
                    {"save-picture", view.say({"Save a picture", "画像で保存"}),
                     [this] { save_picture(); }, ui::Icon::save_file}});
    view.scroll("result", body, [this, &view](gfx::Rect& column) { view_report(view, column); });
  }

 private:
  /// Each line starts with a label, so a spreadsheet takes none for a formula.
  std::string report() const {
    std::string text = Message::fill(app.language(), {"Name: {}", "名前: {}"}, excerpt(name_));
    for (const Message& line : lines_) text.append("\n").append(line.in(app.language()));
    return text;
  }

  void view_report(ui::View& view, gfx::Rect& column) const {
    const std::string text = report();
    ui::label(view, column.cut_top(ui::estimate_height(text, ui::body_text, column.w)), text,
              {.size = ui::body_text, .colour = view.theme.text, .wraps = true});
  }

  void copy_text() { copy_to_clipboard(app, report() + '\n', {"Copied.", "コピーしました。"}); }

  void save_picture() {
    constexpr float width = 520;
    const float height = ui::title_line + 2 * ui::wide_margin +
                         ui::estimate_height(report(), ui::body_text, width - 2 * ui::wide_margin);
    const auto paint = [this](ui::View& view) {
      gfx::Rect column = view.canvas.inset(ui::wide_margin);
      view.painter.text(column.cut_top(ui::title_line), "TSUMERU",
                        {ui::subtitle_text, view.theme.highlight, gfx::Weight::heavy});
      view_report(view, column);
    };
    export_picture(app, fmt::format("tsumeru-typing-{}.png", ui::date(app.local_ms(app.unix_ms()))),
                   {{width, height}, paint});
  }

  std::string name_;
  std::vector<Message> lines_;
};

}  // namespace

std::string to_class_code(const Lesson& lesson) {
  const std::string bytes = encode_lesson(lesson, "");
  play::ByteWriter out;
  out.number(crc32(bytes));
  return play::to_packed_code(out.bytes() + bytes);
}

Result<Lesson> parse_class_code(std::string_view code) {
  const Result<std::string> bytes = play::parse_packed_code(code, most_class_bytes);
  if (!bytes) return bytes.error();
  play::ByteReader in(*bytes);
  const std::uint32_t checksum = in.up_to(UINT32_MAX);
  const std::string_view rest = in.bytes(in.bytes_left());
  if (checksum != crc32(rest)) return play::damaged_code();
  Result<LessonSoFar> read = decode_lesson(rest);
  if (!read) return read.error();
  const Lesson& lesson = read->lesson;
  if (!lesson.is_assigned || lesson.kind != Lesson::Kind::study || !lesson.own_list.empty() ||
      lesson.carries_list() == lesson.words.empty())
    return play::damaged_code();
  return lesson;
}

ScreenPtr sharing_screen(Context& app, const play::Mode& mode) {
  Lesson chosen = chosen_lesson(app.settings, LessonSettings(mode.name));
  chosen.is_assigned = true;
  chosen.options.layout = typing::Layout::romaji;
  const std::string key = std::exchange(chosen.own_list, {});
  if (key.empty()) return std::make_unique<AssignmentScreen>(app, mode, chosen, true);
  return loading_screen(app, key, [&app, &mode, chosen](const Reply& reply) -> ScreenPtr {
    if (reply.entries.empty() || reply.entries.front().bytes.size() < most_class_bytes / 2) {
      std::optional<typing::WordList> list = read_own_list(app, reply);
      if (!list) return nullptr;
      Lesson lesson = chosen;
      lesson.list_name = std::move(list->name);
      lesson.words = std::move(list->words);
      lesson.options.study = {static_cast<int>(lesson.words.size())};
      if (link_to(app, address_of(mode).with("class", to_class_code(lesson))).size() <=
          longest_class_link)
        return std::make_unique<AssignmentScreen>(app, mode, std::move(lesson), true);
    }
    app.notices.warn(Text{
        "This list is too long for a link, which holds about 250 words. Split it, or export it as "
        "a file.",
        "リンクに入るのは250語ほどまでです。リストを分けるか、ファイルに書き出してください。"});
    return nullptr;
  });
}

ScreenPtr assignment_screen(Context& app, const play::Mode& mode, std::string_view code) {
  Result<Lesson> lesson = parse_class_code(code);
  if (lesson) return std::make_unique<AssignmentScreen>(app, mode, *std::move(lesson), false);
  app.notices.warn(lesson.error().is_newer_version
                       ? Message({"This list can't be opened: {}.", "このリストは開けません: {}。"},
                                 lesson.error().cause)
                       : broken_link);
  return nullptr;
}

ScreenPtr hand_in_screen(Context& app, const Lesson& lesson, const typing::Statistics& statistics,
                         Micros elapsed) {
  return std::make_unique<HandInScreen>(app, lesson, statistics, elapsed);
}

}  // namespace tsumeru::app
