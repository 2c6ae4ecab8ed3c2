#include "app/modes/typing/preview_screen.h"

#include "app/modes/typing/own_lists.h"
#include "app/modes/typing/word_table.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "typing/characters.h"
#include "typing/import/encoding.h"
#include "typing/import/import.h"
#include "typing/import/profile.h"
#include "ui/controls.h"
#include "ui/format.h"

namespace tsumeru::app {
namespace {

class PreviewScreen : public Screen {
 public:
  PreviewScreen(Context& context, const LessonSettings& settings, const store::Entry& file)
      : Screen(context), settings_(settings) {
    rename(file.key.substr(0, file.key.rfind('.')));
    if (const Status list = typing::check_list_file(file.bytes); !list) {
      refuse(list.error());
    } else if (typing::is_already_text(file.bytes)) {
      read(file.bytes);
    } else {
      bytes_ = file.bytes;
      decode("");
    }
  }

  void view(ui::View& view) override {
    gfx::Rect body = ui::page(
        view, view.say({"New word list", "新しい単語リスト"}), [this] { on_back(); }, 640);
    // Its room is kept while other columns are tried, so that their choices stay in place.
    const bool can_save = !import_.words.empty() && !refusal_;
    const gfx::Rect top = can_save || chosen_.word || chosen_.reading || chosen_.meaning
                              ? body.cut_top(ui::row_height, ui::gap)
                              : gfx::Rect();
    if (can_save) view_name_and_save(view, top);
    view.scroll("preview", body, [&](gfx::Rect& column) {
      view_how_it_is_read(view, column);
      if (!import_.skipped.empty()) view_skipped(view, column);
      if (import_.words.empty()) return;
      view_count(view, column, "word-count", {"Words", "単語"}, import_.words.size(),
                 view.theme.highlight);
      word_table_with_keys(view, column, "preview-word", import_.words);
    });
  }

  bool on_file(const store::Entry& file) override {
    app.screens.replace(preview_screen(app, settings_, file));
    return true;
  }
  bool on_paste(const std::string& text) override { return on_file({"", text}); }

 private:
  /// More would push the words out of sight, so the rest wait for a button.
  static constexpr std::size_t skipped_at_first = 4;

  /// With no `encoding`, the host guesses it.
  void decode(const std::string& encoding) {
    ask(DecodeText{bytes_, encoding}, [this, is_guess = encoding.empty()](const Reply& reply) {
      source_.reset();
      import_ = {};
      refusal_.reset();
      shows_encodings_ = false;
      encoding_ = reply.encoding;
      if (!reply.cause.empty()) return refuse({reply.cause});
      if (reply.failure != Failure::none) {
        refuse(fail({"its encoding can't be read here; save it as UTF-8",
                     "この文字コードは読み取れません。UTF-8で保存し直してください"}));
      } else if (const Status text = typing::check_is_text(reply.is_unsure ? bytes_ : reply.text);
                 !text) {
        refuse(text.error());
      } else if (is_guess && (reply.is_unsure || typing::is_doubtful(reply.text, encoding_))) {
        refuse_with(
            Text{"This file's encoding is unclear.", "このファイルの文字コードがわかりません。"});
        focus_on(typing::list_encodings.front());
      } else {
        read(reply.text);
      }
      if (is_guess && import_.words.empty()) encoding_.clear();
    });
  }

  void focus_on(std::string_view encoding) {
    interaction().set_focus("encoding-" + std::string(encoding));
  }

  void read(std::string_view text) {
    Result<typing::ListSource> source = typing::read_list_source(text);
    if (!source) return refuse(source.error());
    source_ = *std::move(source);
    chosen_ = {};
    find_words();
    if (!import_.name.empty()) rename(import_.name);
    shows_columns_ = import_.words.empty() || import_.columns.is_doubtful;
    if (!refusal_) interaction().set_focus("save");
    if (import_.columns.is_doubtful) app.notices.announce(typing::doubtful_columns);
  }

  void find_words() {
    refusal_.reset();
    Result<typing::Import> imported = typing::import_words(*source_, chosen_);
    if (!imported) {
      import_ = {.columns = typing::find_columns(source_->table, chosen_)};
      return refuse(imported.error());
    }
    import_ = *std::move(imported);
    if (const Status dealable = typing::check_dealable(import_.words); !dealable) {
      return refuse(dealable.error());
    }
    app.notices.announce({{"Words: {}. Skipped rows: {}.", "単語 {}、読み飛ばした行 {}。"},
                          import_.words.size(),
                          import_.skipped.size()});
  }

  void refuse(const Error& error) {
    refuse_with({{"This list can't be used: {}", "このリストは使えません: {}"}, error.message()});
  }

  void refuse_with(const Message& message) {
    refusal_ = message;
    app.notices.announce(message);
  }

  void rename(std::string_view name) {
    name_ = utf8::encode(utf8::decode(name).substr(0, longest_list_name));
  }

  void save() {
    if (std::exchange(is_saving_, true)) return;
    typing::WordList list{typing::tidy(name_), import_.words};
    if (list.name.empty()) list.name = Text{"My words", "マイ単語"}.in(app.language());
    save_own_list(app, list, while_open([this](const std::string& key, bool is_saved) {
                    settings_.choose_own_list(app.settings, key);
                    if (is_saved)
                      app.notices.tell({{"Saved and chosen: {}", "保存して選びました: {}"},
                                        own_list_title(app.settings, key)});
                    app.screens.close();
                  }));
  }

  void view_name_and_save(ui::View& view, gfx::Rect row) {
    const gfx::Rect button = row.cut_right(112, ui::gap);
    ui::text_field(
        view, row, "list-name", view.say({"Name of the list", "リストの名前"}), name_,
        [this](const std::string& name) { rename(name); }, [this] { save(); });
    ui::button(view, button,
               {"save", view.say({"Save", "保存"}), [this] { save(); }, ui::Icon::tick, true});
  }

  void view_refusal(ui::View& view, gfx::Rect& column) const {
    constexpr float size = ui::note_text;
    const std::string& text = view.say_message(*refusal_);
    const gfx::Rect box = column.cut_top(
        ui::estimate_height(text, size, column.w - 2 * ui::wide_gap) + 2 * ui::gap, ui::margin);
    view.painter.panel(box, ui::corner, view.theme.panel, view.theme.warning);
    view.add({{.id = "refusal", .name = text, .rect = box}});
    view.painter.text(box.inset(ui::wide_gap, ui::gap), text,
                      {size, view.theme.text, gfx::Weight::bold, gfx::Align::left, true});
  }

  /// The choices of columns and of encoding are folded away while the list reads well.
  void view_how_it_is_read(ui::View& view, gfx::Rect& column) {
    const bool has_columns = source_ && source_->width() > 1;
    const bool has_encodings = !bytes_.empty() && !typing::is_archive(bytes_);
    const bool asks_encoding = has_encodings && (refusal_ || shows_encodings_);
    const bool hides_encodings = has_encodings && !asks_encoding && !encoding_.empty();
    if (has_columns && shows_columns_) view_columns(view, column);
    if (refusal_) view_refusal(view, column);
    if (asks_encoding) view_encodings(view, column);

    std::string notes =
        hides_encodings ? view.say({"Read as {}.", "文字コードは{}です。"}, encoding_) : "";
    for (const Message& note : import_.notes)
      notes += (notes.empty() ? "" : "\n") + view.say_message(note);
    if (!notes.empty()) ui::paragraph(view, column, notes);

    if (!hides_encodings && (!has_columns || shows_columns_)) return;
    const auto unfold = [this, has_columns] {
      shows_columns_ = shows_encodings_ = true;
      has_columns ? interaction().set_focus("word-column") : focus_on(encoding_);
    };
    ui::button(
        view, column.cut_top(ui::touch_size, ui::gap),
        {"read-otherwise", view.say({"Change how it is read", "読み込み方を変える"}), unfold});
  }

  void view_encodings(ui::View& view, gfx::Rect& column) {
    ui::paragraph(
        view, column,
        view.say({"Choose the encoding to read it by. Excel saves Japanese as Shift_JIS "
                  "and Western languages as windows-1252.",
                  "文字コードを選んでください。Excelで保存したCSVは、日本語ならShift_JIS、"
                  "欧米の言語ならwindows-1252です。"}));
    gfx::Rect row;
    for (std::size_t index = 0; index < typing::list_encodings.size(); ++index) {
      const std::string name(typing::list_encodings[index]);
      if (index % 2 == 0) row = column.cut_top(ui::touch_size, ui::gap);
      ui::button(view, row.column(index % 2, 2, ui::gap),
                 {.id = "encoding-" + name,
                  .name = name,
                  .on_activate = [this, name] { decode(name); },
                  .is_selected = name == encoding_});
    }
  }

  /// The words may take another role's column. The others only step past theirs.
  void choose_column(std::optional<std::size_t>& role, std::size_t column) {
    role = column;
    if (&role == &chosen_.word) {
      if (chosen_.reading == column) chosen_.reading.reset();
      if (chosen_.meaning == column) chosen_.meaning.reset();
    }
    find_words();
  }

  /// Each by its number, and its heading or else its first cell.
  std::vector<std::string> column_names() const {
    const typing::ListTable& table = source_->table;
    std::vector<std::string> names(source_->width());
    for (std::size_t column = 0; column < names.size(); ++column) {
      std::string_view name = column < table.headings.size() ? trim(table.headings[column]) : "";
      for (const typing::ListRow& row : typing::sample_of(table.rows)) {
        if (name.empty()) name = trim(row.cell(column));
      }
      names[column] = std::to_string(column + 1) + (name.empty() ? "" : ": ") + excerpt(name, 10);
    }
    return names;
  }

  void view_columns(ui::View& view, gfx::Rect& column) {
    const typing::Columns& columns = import_.columns;
    std::vector<std::string> names = column_names();
    const std::size_t width = names.size();
    const auto view_role = [&](const char* id, const Text& name, std::optional<std::size_t>& role,
                               std::optional<std::size_t> found) {
      ui::choice(view, column.cut_top(ui::row_height, ui::gap), id, view.say(name), names,
                 static_cast<int>(std::min(role.value_or(found.value_or(width)), names.size() - 1)),
                 [this, &role, width](int option) {
                   const auto index = static_cast<std::size_t>(option);
                   choose_column(role, index < width ? index : typing::ChosenColumns::no_column);
                 });
    };
    view_role("word-column", {"Word", "単語"}, chosen_.word, columns.word);
    names.push_back(view.say({"None", "なし"}));
    view_role("reading-column", {"Reading", "読み"}, chosen_.reading,
              !columns.is_mostly_latin ? columns.reading : std::nullopt);
    view_role("meaning-column", {"Meaning", "意味"}, chosen_.meaning, columns.meaning);
    if (!columns.is_doubtful) return;
    const std::string doubt = view.say(typing::doubtful_columns);
    const gfx::Rect box =
        column.cut_top(ui::estimate_height(doubt, ui::note_text, column.w), ui::gap);
    view.add({{.id = "doubt", .name = doubt, .rect = box}});
    view.painter.text(box, doubt,
                      {ui::note_text, view.theme.gold, gfx::Weight::bold, gfx::Align::left, true});
  }

  static void view_count(ui::View& view, gfx::Rect& column, const std::string& id, const Text& name,
                         std::size_t count, gfx::Colour colour) {
    const gfx::Rect row = column.cut_top(ui::subtitle_line, ui::hair_gap);
    const std::string title = view.say(name);
    const std::string number = ui::grouped(static_cast<std::int64_t>(count));
    view.add({{id, ui::Role::readout, title, std::to_string(count), number, 0, 0, row}});
    view.painter.text(row, title + "  " + number, {ui::body_text, colour, gfx::Weight::heavy},
                      static_cast<int>(title.size()), view.theme.text);
  }

  void view_skipped(ui::View& view, gfx::Rect& column) {
    const std::size_t count = import_.skipped.size();
    view_count(view, column, "skipped-count", {"Skipped rows", "読み飛ばした行"}, count,
               view.theme.warning);
    const std::size_t shown = shows_all_skipped_ ? count : std::min(count, skipped_at_first);
    cut_rows(view, column, shown, column.w < 480 ? 56 : 40, [&](std::size_t index, gfx::Rect row) {
      const std::string text = view.say_message(import_.skipped[index].message());
      view.add({{.id = "skipped-" + std::to_string(index), .name = text, .rect = row}});
      view.painter.fill(row.cut_left(3, 10).inset(0, 4), view.theme.warning);
      view.painter.text(row, text,
                        {.size = ui::caption_text, .colour = view.theme.text, .wraps = true});
    });
    column.cut_top(ui::gap);
    if (shown == count) return;
    ui::button(view, column.cut_top(ui::touch_size, ui::gap),
               {"all-skipped", view.say({"Show all skipped rows", "読み飛ばした行をすべて表示"}),
                [this] { shows_all_skipped_ = true; }});
  }

  LessonSettings settings_;
  std::string name_;
  std::string bytes_;  ///< Kept only if the host must decode them.
  std::string encoding_;
  std::optional<typing::ListSource> source_;
  typing::ChosenColumns chosen_;
  typing::Import import_;
  std::optional<Message> refusal_;
  bool shows_encodings_ = false;
  bool shows_columns_ = false;
  bool shows_all_skipped_ = false;
  bool is_saving_ = false;
};

}  // namespace

ScreenPtr preview_screen(Context& app, const LessonSettings& settings, const store::Entry& file) {
  return std::make_unique<PreviewScreen>(app, settings, file);
}

}  // namespace tsumeru::app
