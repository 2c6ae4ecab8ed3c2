#include "base/strings.h"
#include "cli/answers.h"
#include "cli/commands.h"
#include "typing/characters.h"
#include "typing/import/import.h"
#include "typing/import/notation.h"
#include "typing/spellings.h"

namespace tsumeru::cli {
namespace {

struct RomajiOptions {
  std::string kana;
  std::vector<std::string> attempts;
};

int check_romaji(const RomajiOptions& options, const Common& common) {
  typing::Furigana parts = typing::split_furigana(typing::fold(typing::tidy(options.kana)));
  typing::Word word{typing::spelled_out(parts.text), std::move(parts.reading)};
  if (const Status typeable = check_typeable(word); !typeable) {
    return report("KANA", typeable.error());
  }
  const typing::Spellings spellings(typing::sounds_of(word.spelled()));
  typing::add_ime_marks(word);
  const typing::Spellings with_ime_marks(
      typing::sounds_of(word.alternatives.empty() ? word.spelled() : word.alternatives.front()));
  std::vector<bool> accepted;
  accepted.reserve(options.attempts.size());
  for (const std::string& keys : options.attempts) {
    const std::string plain = to_lower(typing::fold(keys));
    accepted.push_back(spellings.accepts(plain) || with_ime_marks.accepts(plain));
  }
  if (common.json) {
    print_json({{"guide", spellings.guide()}, {"accepted", accepted}});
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

void add_romaji(Command& program, const Common& common) {
  const auto options = std::make_shared<RomajiOptions>();
  Command romaji = program.subcommand("romaji", "Show how a word is typed, and try spellings");
  romaji.text("KANA", options->kana, "The word or its reading").required();
  romaji.texts("KEYS", options->attempts, "Spellings to try");
  romaji.on_run([options, &common] { return check_romaji(*options, common); });
}

}  // namespace tsumeru::cli
