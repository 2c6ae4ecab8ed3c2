#include "net/api.h"

#include "base/json.h"
#include "base/strings.h"
#include "blocks/kick_file.h"
#include "blocks/rule_fields.h"
#include "net/names.h"

namespace tsumeru::net::api {
namespace {

constexpr std::size_t most_error_characters = 300;

Error unreadable() { return fail(words_of(Reason::bad_message)); }

std::string text_in(const Json& json, std::string_view key, std::size_t most_characters) {
  return excerpt(as_string(member(json, key)).value_or(""), most_characters);
}

std::int64_t figure_in(const Json& json, std::string_view key) {
  return as_integer(member(json, key), 0).value_or(0);
}

int count_in(const Json& json, std::string_view key) {
  return static_cast<int>(as_integer(member(json, key), 0, INT32_MAX).value_or(0));
}

/// The answer's object, which must have this key.
Result<Json> object_with(std::string_view key, const Answer& answer) {
  if (const Status done = read_done(answer); !done) return done.error();
  Result<Json> json = parse_json(answer.body);
  if (!json || member(*json, key).is_null()) return unreadable();
  return json;
}

std::string name_body(std::string_view name) {
  return fmt::format(R"({{"name":{}}})", to_text(Json(name)));
}

Entry entry_of(const Json& json) {
  return {figure_in(json, "id"),
          count_in(json, "rank"),
          text_in(json, "name", most_name_characters),
          figure_in(json, "score"),
          figure_in(json, "time_ms"),
          figure_in(json, "figure")};
}

}  // namespace

Status read_done(const Answer& answer) {
  if (answer.status / 100 == 2) return Done{};
  if (answer.status == 0) return fail(words_of(Reason::unreachable));
  const Result<Json> json = parse_json(answer.body);
  const std::string english = json ? text_in(*json, "error", most_error_characters) : "";
  if (english.empty())
    return fail({"the server answered with status {}", "サーバーの応答は {} でした"},
                answer.status);
  const std::string japanese = text_in(*json, "error_ja", most_error_characters);
  return fail({"{0}", "{1}"}, english, japanese.empty() ? english : japanese);
}

Request new_player(std::string_view name) { return {"POST", "/api/players", "", name_body(name)}; }

Result<std::string> read_token(const Answer& answer) {
  const Result<Json> json = object_with("token", answer);
  if (!json) return json.error();
  std::string token = text_in(*json, "token", most_token_bytes);
  // It goes into a header.
  const auto is_plain = [](char letter) { return letter > ' ' && letter <= '~'; };
  if (token.empty() || !std::all_of(token.begin(), token.end(), is_plain)) return unreadable();
  return token;
}

Request get_profile(const std::string& token) { return {"GET", "/api/players/me", token}; }

Request rename_player(const std::string& token, std::string_view name) {
  return {"POST", "/api/players/me", token, name_body(name)};
}

Result<Profile> read_profile(const Answer& answer) {
  const Result<Json> json = object_with("name", answer);
  if (!json) return json.error();
  return Profile{text_in(*json, "name", most_name_characters), count_in(*json, "rating"),
                 count_in(*json, "rated_series")};
}

Request delete_player(const std::string& token) { return {"DELETE", "/api/players/me", token}; }

Request new_room(const std::string& token, const RoomSettings& settings) {
  // Every field, since the server lays them over the mode's.
  std::string rules;
  for (const blocks::RuleField& field : blocks::rule_fields())
    rules += fmt::format(R"("{}":"{}",)", field.key, field.text_of(field.get(settings.rules)));
  if (!settings.rules.kicks.empty())
    rules += fmt::format(R"("kicks":"{}",)", blocks::to_code(settings.rules.kicks));
  rules.pop_back();
  return {"POST", "/api/rooms", token,
          fmt::format(R"({{"mode":"{}","rules":{{{}}},"seats":{},"wins":{},"bots":{},)"
                      R"("bot_level":{},"level":{}}})",
                      settings.mode->name, rules, settings.seats, settings.wins_needed,
                      settings.bots, settings.bot_level, settings.level)};
}

Result<std::string> read_code(const Answer& answer) {
  const Result<Json> json = object_with("code", answer);
  if (!json) return json.error();
  return parse_code(text_in(*json, "code", code_length));
}

Request send_score(const std::string& token, std::string_view board, std::string replay) {
  return {"POST", fmt::format("/api/boards/{}", board), token, std::move(replay)};
}

Result<Receipt> read_receipt(const Answer& answer) {
  const Result<Json> json = object_with("id", answer);
  if (!json) return json.error();
  return Receipt{figure_in(*json, "id"), count_in(*json, "rank"),
                 as_bool(member(*json, "is_best")).value_or(false)};
}

Request get_board(std::string_view board, int offset, int limit, const std::string& token) {
  return {"GET", fmt::format("/api/boards/{}?offset={}&limit={}", board, offset, limit), token};
}

Result<BoardPage> read_board(const Answer& answer) {
  const Result<Json> json = object_with("entries", answer);
  if (!json) return json.error();
  const Json& entries = member(*json, "entries");
  if (!entries.is_array() || entries.size() > most_entries_a_page) return unreadable();
  BoardPage page{.total = count_in(*json, "total")};
  for (const Json& entry : entries) page.entries.push_back(entry_of(entry));
  if (const Json& own = member(*json, "own"); own.is_object()) page.own = entry_of(own);
  return page;
}

Request get_replay(std::int64_t id) { return {"GET", fmt::format("/api/replays/{}", id)}; }

}  // namespace tsumeru::net::api
