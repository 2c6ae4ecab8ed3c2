// The native half of solvers_in_browser.mjs: a line for each job, with its name, its least CPU time
// in ms, its answer, and what the page needs to run it.

#include <fmt/format.h>

#include <ctime>

#include "base/base64.h"
#include "blocks/board_text.h"
#include "solver_jobs.h"
#include "teach/survey.h"

namespace tsumeru::bench {
namespace {

struct SurveyJob {
  const char* name;
  const char* rows;
  const char* pattern;
};

constexpr std::array<SurveyJob, 3> survey_jobs{
    {{"Finder, 4 pieces", "XXX.....XX\nXXX....XXX\nXXX...XXXX\nXXX....XXX", "*p5"},
     {"Finder, 6 pieces", "XXXX......\nXXXX......\nXXXX......\nXXXX......", "*p7"},
     {"Finder, 9 pieces", "XX........\nXX........", "L,J,S,Z,T,I,*p4"}}};

template <class Job>
void print_solver_time(const char* name, const Job& job, const std::string& recipe) {
  double least_ms = 1e9;
  std::int64_t answer = 0;
  for (int round = 0; round < 3; ++round) {
    const std::clock_t start = std::clock();
    answer = job();
    least_ms =
        std::min(least_ms, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
  fmt::print("{}\t{}\t{}\t{}\n", name, least_ms, answer, recipe);
}

void print_solver_times() {
  for (std::size_t index = 0; index < solver_jobs.size(); ++index)
    print_solver_time(solver_jobs[index].name, solver_jobs[index].run, std::to_string(index));
  for (const SurveyJob& job : survey_jobs) {
    const std::string question =
        encode(teach::SurveyQuestion{*blocks::parse_board(job.rows), job.pattern});
    const auto survey = [&question] {
      return teach::run_survey(
                 question, [](const std::string&) {}, [] { return false; })
          .size();
    };
    print_solver_time(job.name, survey, to_base64url(question));
  }
}

}  // namespace
}  // namespace tsumeru::bench

int main() { tsumeru::bench::print_solver_times(); }
