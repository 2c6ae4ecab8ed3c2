#include "app/shell/settings/backup.h"

#include <algorithm>
#include <set>

#include "app/parts/files.h"
#include "app/parts/question.h"
#include "base/hash.h"
#include "base/strings.h"
#include "store/backup.h"
#include "ui/controls.h"

namespace tsumeru::app {
namespace {

constexpr const char* import_state = "importing";

void save_backup(Context& app, const Reply& stored) {
  store::Backup backup = store::encode_backup(stored.entries);
  if (stored.failure != Failure::none) {
    app.notices.report(
        {{"The backup has only this visit's games, since older ones can't be read: {}.",
          "以前のデータを読み込めないため、バックアップには今回の分だけを含めました: {}。"},
         cause_of(stored)});
  }
  if (backup.unreadable > 0) {
    app.notices.report({{"The backup leaves out saved files that can't be read ({}).",
                         "読み込めない保存データ{}件は、バックアップに含めていません。"},
                        backup.unreadable});
  }
  if (backup.replays_left_out > 0) {
    app.notices.report({{"To stay within {} MB, the backup leaves out the oldest replays ({}).",
                         "{} MBに収めるため、古いリプレイ{}件はバックアップに含めていません。"},
                        store::largest_backup >> 20,
                        backup.replays_left_out});
  }
  export_file(app, "tsumeru-backup.json", std::move(backup.bytes));
}

/// Stores a backup's entries a few at a time, so that the player's own saves go in between.
class Importer : public std::enable_shared_from_this<Importer> {
 public:
  Importer(Context& app, std::vector<store::Entry> entries)
      : app_(app), entries_(std::move(entries)) {}

  void start(bool replaces_choices) {
    const auto settings = std::partition(
        entries_.begin(), entries_.end(),
        [](const store::Entry& entry) { return !entry.key.starts_with(store::settings_prefix); });
    app_.settings.merge(std::span(entries_).subspan(settings - entries_.begin()), replaces_choices);
    app_.input.set_bindings(load_bindings(app_.settings));
    entries_.erase(settings, entries_.end());
    app_.saves.load_all({"", true}, [self = shared_from_this()](const Reply& ours) {
      if (ours.failure != Failure::none) return self->end(ours);
      self->set_apart_from(ours.entries);
      self->store_next();
    });
  }

 private:
  static std::string_view id_of(const store::Entry& entry) {
    return std::string_view(entry.key).substr(entry.key.rfind('/'));
  }

  /// A key with an id in it names the same thing everywhere, so ours stays. Only a cat's picture
  /// from release 1.0 has none, and comes in beside ours.
  void set_apart_from(const std::vector<store::Entry>& ours) {
    std::set<std::string_view> keys;
    for (const store::Entry& entry : ours) keys.insert(entry.key);
    for (store::Entry& entry : entries_) {
      const bool has_id = id_of(entry).find_first_of("0123456789") != std::string_view::npos;
      if (!has_id && keys.count(entry.key) != 0)
        entry.key += fmt::format("-{:010}", crc32(entry.bytes));
    }
    std::erase_if(entries_,
                  [&keys](const store::Entry& entry) { return keys.count(entry.key) != 0; });
    // A record and its replay go together.
    std::stable_sort(
        entries_.begin(), entries_.end(),
        [](const store::Entry& a, const store::Entry& b) { return id_of(a) < id_of(b); });
  }

  void store_next() {
    constexpr std::size_t batch_size = 64;
    if (next_ == entries_.size()) return end({});
    app_.notices.set_state(import_state,
                           {{"Importing… {}%", "読み込み中… {}%"}, 100 * next_ / entries_.size()});
    std::size_t end = std::min(next_ + batch_size, entries_.size());
    while (end < entries_.size() && id_of(entries_[end]) == id_of(entries_[end - 1])) ++end;
    const std::span<const store::Entry> batch = std::span(entries_).subspan(next_, end - next_);
    next_ = end;
    app_.requests.send(Save{{batch.begin(), batch.end()}},
                       [self = shared_from_this(), batch](const Reply& reply) {
                         if (reply.failure != Failure::none) return self->end(reply);
                         self->app_.saves.note_stored(batch);
                         self->store_next();
                       });
  }

  void end(const Reply& last) {
    app_.notices.end_state(import_state);
    if (last.failure == Failure::none) {
      app_.notices.tell(Text{"The backup is imported.", "バックアップを読み込みました。"});
    } else {
      app_.notices.report(
          {{"The import couldn't be saved in full: {}. Import the file again to get the rest.",
            "すべてを保存することはできませんでした: {}。残りは、もう一度読み込むと追加されます。"},
           cause_of(last)});
    }
    app_.saves.refresh();
  }

  Context& app_;
  std::vector<store::Entry> entries_;
  std::size_t next_ = 0;
};

void ask_to_import(Context& app, std::vector<store::Entry> entries) {
  const auto records = std::count_if(entries.begin(), entries.end(), [](const store::Entry& entry) {
    return entry.key.starts_with(store::records_prefix);
  });
  const auto importer = std::make_shared<Importer>(app, std::move(entries));
  ask_player(
      app, Text{"Import this backup?", "このバックアップを読み込みますか?"},
      {{"Its records ({}), games, boxes, lists and pictures are added to yours. Its settings can "
        "replace yours.",
        "記録{}件と、ゲーム・箱・リスト・写真を追加します。設定の置き換えは選べます。"},
       records},
      {{"confirm",
        {"Import, with its settings", "設定も読み込む"},
        [importer] { importer->start(true); }},
       {"keep-settings",
        {"Import, and keep my settings", "今の設定のまま読み込む"},
        [importer] { importer->start(false); }},
       cancel_answer()});
}

class BackupCheckScreen : public Screen {
 public:
  BackupCheckScreen(Context& context, const store::Entry& file)
      : Screen(context), name_(file.key), reader_(file.bytes) {}

  bool is_overlay() const override { return true; }

  void view(ui::View& view) override {
    gfx::Rect inside = ui::dialog(view, {ui::narrow_dialog, 2 * ui::tall_row});
    ui::button(view, inside.cut_bottom(ui::row_height),
               {"cancel", view.say(cancel_answer().name), [this] { on_back(); }});
    ui::label(
        view, inside,
        view.say({"Checking the backup… {}%", "バックアップを確認中… {}%"}, reader_.percent_done()),
        {ui::body_text, view.theme.text, gfx::Weight::bold, gfx::Align::centre});
  }

  bool work() override {
    if (&app.screens.top() != this) return false;
    auto entries = reader_.run();
    if (!entries) return true;
    app.screens.close();
    if (*entries) {
      ask_to_import(app, **std::move(entries));
    } else {
      app.notices.warn({{"{} wasn't imported, and nothing has changed: {}.",
                         "{} は読み込めませんでした(何も変更していません): {}。"},
                        excerpt(name_),
                        entries->error().message()});
    }
    return true;
  }

 private:
  std::string name_;
  store::BackupReader reader_;
};

}  // namespace

void export_backup(Context& app) {
  app.saves.advance(app.now);
  app.saves.load_all({""}, [&app](const Reply& reply) { save_backup(app, reply); });
}

void pick_backup(Context& app) {
  pick_file(app, {"Choose a backup", "バックアップを選ぶ"}, store::largest_backup,
            [&app](const store::Entry& file) { import_backup(app, file); });
}

void import_backup(Context& app, const store::Entry& file) {
  app.screens.open(std::make_unique<BackupCheckScreen>(app, file));
}

}  // namespace tsumeru::app
