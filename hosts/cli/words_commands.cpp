#include <fmt/format.h>

#include "cli/answers.h"
#include "cli/commands.h"
#include "native/files.h"
#include "native/text_decoding.h"
#include "typing/deck.h"
#include "typing/import/encoding.h"
#include "typing/import/import.h"
#include "typing/import/notation.h"
#include "typing/spellings.h"

namespace tsumeru::cli {
namespace {

struct WordsOptions {
  std::string file;
  std::string encoding;
  typing::ColumnNames columns;
};

Result<native::DecodedText> read_list(const WordsOptions& options) {
  Result<std::string> bytes = native::read_file(options.file, typing::most_file_bytes);
  if (!bytes) return bytes.error();
  if (const Status list = typing::check_list_file(*bytes); !list) return list.error();
  const bool is_guess = options.encoding.empty();
  if (is_guess && typing::is_already_text(*bytes)) {
    return native::DecodedText{*std::move(bytes), "UTF-8"};
  }
  Result<native::DecodedText> decoded = native::decode_text(*bytes, options.encoding);
  if (!decoded) return decoded;
  const Status text = typing::check_is_text(decoded->is_unsure ? *bytes : decoded->text);
  if (!text) return text.error();
  if (is_guess && (decoded->is_unsure || typing::is_doubtful(decoded->text, decoded->encoding))) {
    return fail(
        {"its encoding is unclear; save it as UTF-8, or name one with --encoding: {}",
         "文字コードがわかりません。UTF-8で保存し直すか、--encoding で指定してください: {}"},
        fmt::to_string(fmt::join(typing::list_encodings, ", ")));
  }
  return decoded;
}

Json import_json(const typing::Import& import, const Status& dealable,
                 const std::string& encoding) {
  Json words = Json::array();
  for (const typing::Word& word : import.words) {
    Json& entry = words.emplace_back();
    entry["text"] = word.text;
    entry["reading"] = word.reading;
    entry["meaning"] = word.meaning;
    entry["keys"] = typing::guide_of(word);
    if (!word.alternatives.empty()) entry["alternatives"] = word.alternatives;
  }
  Json skipped = Json::array();
  for (const Error& row : import.skipped) {
    skipped.push_back({{"line", row.line}, {"reason", row.cause.english()}});
  }
  Json notes = Json::array();
  for (const Message& note : import.notes) notes.push_back(note.english());
  return {{"words", std::move(words)}, {"skipped", std::move(skipped)},
          {"notes", std::move(notes)}, {"doubtful", import.columns.is_doubtful},
          {"encoding", encoding},      {"playable", static_cast<bool>(dealable)}};
}

void print_import(const typing::Import& import) {
  for (const typing::Word& word : import.words) {
    fmt::print("{}{}{}\n", word.text, word.reading.empty() ? "" : " [" + word.reading + "]",
               word.meaning.empty() ? "" : "\t" + word.meaning);
  }
  fmt::print("\n");
  for (const Message& note : import.notes) fmt::print("{}\n", note.english());
  if (import.columns.is_doubtful) {
    fmt::print("{} Name them with --word, --reading and --meaning.\n",
               typing::doubtful_columns.in(Language::english));
  }
  for (const Error& row : import.skipped) fmt::print("Skipped {}\n", row.message().english());
  fmt::print("Words: {}. Rows skipped: {}.\n", import.words.size(), import.skipped.size());
}

int check_words(const WordsOptions& options, const Common& common) {
  const std::string& path = options.file;
  const Result<native::DecodedText> list = read_list(options);
  if (!list) return report(path, list.error());
  const Result<typing::Import> import = typing::import_words(list->text, options.columns);
  if (!import) return report(path, import.error());
  const Status dealable = typing::check_dealable(import->words);
  if (common.json) {
    print_json(import_json(*import, dealable, list->encoding));
  } else {
    print_import(*import);
  }
  // The file was read, so this is only a warning.
  if (!dealable) report(path, dealable.error());
  return done;
}

}  // namespace

void add_words(Command& program, const Common& common) {
  const auto words = std::make_shared<WordsOptions>();
  Command check = program.subcommand("words", "Check word lists for the typing games")
                      .subcommand("check", "Show a word list as the game would import it");
  check.text("FILE", words->file, "CSV, Excel, Anki, Quizlet, JSON, or one word a line").required();
  check.text("--encoding", words->encoding, "Such as Shift_JIS (default: told from the bytes)")
      .shown_as("NAME");
  check.text("--word", words->columns.word, "The words' column: a number from 1, or a heading")
      .shown_as("COLUMN");
  check.text("--reading", words->columns.reading, "The readings' column, or 0 for none")
      .shown_as("COLUMN");
  check.text("--meaning", words->columns.meaning, "The meanings' column, or 0 for none")
      .shown_as("COLUMN");
  check.on_run([words, &common] { return check_words(*words, common); });
}

}  // namespace tsumeru::cli
