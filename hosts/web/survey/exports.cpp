// What worker.ts calls. It is a module of its own, built for speed and fetched when first needed.

#include <string>

#include "teach/survey.h"

namespace tsumeru::web {
namespace {

std::string question;

}  // namespace

extern "C" {

#ifdef __EMSCRIPTEN__
[[clang::import_module("worker"), clang::import_name("report")]]
#endif
void post_report(const char* bytes, std::size_t size, bool is_partial);

[[gnu::used]] char* make_question(std::size_t size) {
  question.assign(size, '\0');
  return question.data();
}

[[gnu::used]] void survey() {
  const auto on_report = [](const std::string& report) {
    post_report(report.data(), report.size(), true);
  };
  // The page stops a survey by ending its worker.
  const std::string last = teach::run_survey(question, on_report, [] { return false; });
  post_report(last.data(), last.size(), false);
}
}

}  // namespace tsumeru::web
