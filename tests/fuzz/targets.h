#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "base/result.h"
#include "base/utf8.h"

// Each target reads any bytes with one parser, and uses what it accepts as the product would.

namespace tsumeru::fuzz {

void board(std::string_view input);
void bot_answers(std::string_view input);
void bot_messages(std::string_view input);
void field(std::string_view input);
void flags(std::string_view input);
void fumen(std::string_view input);
void kicks(std::string_view input);
void pattern(std::string_view input);
void puzzle(std::string_view input);
void rules(std::string_view input);
void challenge(std::string_view input);
void rules_code(std::string_view input);
void script(std::string_view input);

void stage(std::string_view input);
void stage_code(std::string_view input);
void word_list(std::string_view input);

void learning(std::string_view input);
void survey(std::string_view input);

void replay(std::string_view input);
void saves(std::string_view input);

void address(std::string_view input);
void controls(std::string_view input);
void draft(std::string_view input);
void lesson(std::string_view input);
void photo(std::string_view input);
void quantity(std::string_view input);
void series(std::string_view input);

void api_bodies(std::string_view input);
void client_frames(std::string_view input);
void server_frames(std::string_view input);

void score(std::string_view input);

inline void require(bool holds, const char* property) {
  if (holds) return;
  std::fprintf(stderr, "This does not hold: %s\n", property);
  std::abort();
}

inline void require_readable(const Error& error) {
  for (const Language language : {Language::english, Language::japanese}) {
    const std::string& cause = error.cause.in(language);
    require(!cause.empty() && cause.size() < 2000 && utf8::is_valid(cause),
            "a refusal gives its cause in a few lines of UTF-8");
  }
}

template <class T>
bool is_accepted(const Result<T>& result) {
  if (!result) require_readable(result.error());
  return static_cast<bool>(result);
}

}  // namespace tsumeru::fuzz
