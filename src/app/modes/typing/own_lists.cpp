#include "app/modes/typing/own_lists.h"

#include "app/modes/typing/word_memory.h"
#include "base/strings.h"
#include "typing/deck.h"
#include "ui/format.h"

namespace tsumeru::app {
namespace {

constexpr std::string_view list_titles_group = "word-lists";

}  // namespace

void note_list_title(store::Settings& settings, const std::string& key,
                     const typing::WordList& list) {
  const std::string title =
      excerpt(list.name) + " (" + ui::grouped(static_cast<std::int64_t>(list.words.size())) + ")";
  if (title != own_list_title(settings, key)) settings.set_text(list_titles_group, key, title);
}

void save_own_list(Context& app, const typing::WordList& list,
                   std::function<void(const std::string&, bool)> on_done) {
  const std::string key = std::string(own_lists_prefix) + app.new_id();
  note_list_title(app.settings, key, list);
  app.saves.write({key, typing::encode_word_list(list)},
                  [key, on_done = std::move(on_done)](bool is_saved) { on_done(key, is_saved); });
}

std::optional<typing::WordList> read_own_list(Context& app, const Reply& reply) {
  if (reply.entries.empty()) {
    const Message cause = reply.failure == Failure::none
                              ? Message(Text{"it has been deleted", "削除されています"})
                              : cause_of(reply);
    app.notices.report(
        {{"Your word list can't be used: {}.", "単語リストを使えません: {}。"}, cause});
    return std::nullopt;
  }
  const store::Entry& entry = reply.entries.front();
  Result<typing::WordList> list = typing::decode_word_list(entry.bytes);
  const Status usable = list ? typing::check_dealable(list->words) : Status(list.error());
  if (!usable) {
    app.saves.reject(entry.key, usable.error());
    return std::nullopt;
  }
  note_list_title(app.settings, entry.key, *list);
  return *std::move(list);
}

void delete_own_list(Context& app, const std::string& key) {
  app.saves.remove(key);
  app.settings.erase(list_titles_group, key);
  note_due_days(app.settings, key, {});
}

std::string own_list_title(const store::Settings& settings, const std::string& key) {
  return settings.text(list_titles_group, key).value_or("");
}

}  // namespace tsumeru::app
