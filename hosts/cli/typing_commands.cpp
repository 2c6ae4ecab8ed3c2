#include <fmt/core.h>

#include "base/json.h"
#include "base/strings.h"
#include "cli/commands.h"
#include "native/files.h"
#include "native/text_decoding.h"
#include "typing/characters.h"
#include "typing/deck.h"
#include "typing/import/encoding.h"
#include "typing/import/import.h"
#include "typing/import/markup.h"
#include "typing/spellings.h"

namespace tsumeru::cli {
namespace {

Result<typing::Import> import_file(const std::string& path) {
  const Result<std::string> bytes = native::read_file(path, typing::most_list_bytes);
  if (!bytes) return bytes.error();
  const Result<std::string_view> encoding = typing::detect_encoding(*bytes);
  if (!encoding) return encoding.error();
  if (*encoding == typing::utf8_label) return typing::import_words(*bytes);
  const Result<std::string> text = native::decode_text(*bytes, *encoding);
  if (!text) return text.error();
  return typing::import_words(*text);
}

Json import_json(const typing::Import& import, const Status& dealable) {
  Json words = Json::array();
  for (const typing::Word& word : import.words) {
    Json& entry = words.emplace_back();
    entry["text"] = word.text;
    entry["reading"] = word.reading;
    entry["meaning"] = word.meaning;
  }
  Json skipped = Json::array();
  for (const Error& row : import.skipped) {
    skipped.push_back({{"line", row.line}, {"reason", row.cause.english()}});
  }
  Json notes = Json::array();
  for (const Message& note : import.notes) notes.push_back(note.english());
  return {{"words", std::move(words)},
          {"skipped", std::move(skipped)},
          {"notes", std::move(notes)},
          {"playable", static_cast<bool>(dealable)}};
}

void print_import(const typing::Import& import) {
  for (const typing::Word& word : import.words) {
    fmt::print("{}{}{}\n", word.text, word.reading.empty() ? "" : " [" + word.reading + "]",
               word.meaning.empty() ? "" : "\t" + word.meaning);
  }
  fmt::print("\n");
  for (const Message& note : import.notes) fmt::print("{}\n", note.english());
  for (const Error& row : import.skipped) fmt::print("Skipped {}\n", row.message().english());
  fmt::print("Words: {}. Rows skipped: {}.\n", import.words.size(), import.skipped.size());
}

int check_words(const std::string& path, const Common& common) {
  const Result<typing::Import> import = import_file(path);
  if (!import) return report(path, import.error());
  const Status dealable = typing::check_dealable(import->words);
  if (common.json) {
    fmt::print("{}\n", to_text(import_json(*import, dealable)));
  } else {
    print_import(*import);
  }
  // The file was read, so this is only a warning.
  if (!dealable) report(path, dealable.error());
  return done;
}

struct RomajiOptions {
  std::string kana;
  std::vector<std::string> attempts;
};

int check_romaji(const RomajiOptions& options, const Common& common) {
  typing::Furigana parts = typing::split_furigana(typing::fold(typing::tidy(options.kana)));
  const typing::Word word{std::move(parts.text), std::move(parts.reading)};
  if (const Status typeable = check_typeable(word); !typeable) {
    return report("KANA", typeable.error());
  }
  const typing::Spellings spellings(typing::sounds_of(word.spelled()));
  std::vector<bool> accepted;
  accepted.reserve(options.attempts.size());
  for (const std::string& keys : options.attempts) {
    accepted.push_back(spellings.accepts(to_lower(typing::fold(keys))));
  }
  if (common.json) {
    fmt::print("{}\n", to_text({{"guide", spellings.guide()}, {"accepted", accepted}}));
    return done;
  }
  fmt::print("Guide: {}\n", spellings.guide());
  for (std::size_t index = 0; index < accepted.size(); ++index) {
    fmt::print("{}: {}\n", excerpt(options.attempts[index], 4 * typing::most_word_characters),
               accepted[index] ? "accepted" : "not accepted");
  }
  return done;
}

}  // namespace

void add_typing(Command& program, const Common& common) {
  const auto path = std::make_shared<std::string>();
  Command check = program.subcommand("words", "Word lists for Typing")
                      .subcommand("check", "Show a word list as the game would import it");
  check.text("FILE", *path, "CSV, Anki or Quizlet text, JSON, or one word a line").required();
  check.on_run([path, &common] { return check_words(*path, common); });

  const auto options = std::make_shared<RomajiOptions>();
  Command romaji = program.subcommand("romaji", "Show how a word is typed, and try spellings");
  romaji.text("KANA", options->kana, "The word or its reading").required();
  romaji.texts("KEYS", options->attempts, "Spellings to try");
  romaji.on_run([options, &common] { return check_romaji(*options, common); });
}

}  // namespace tsumeru::cli
