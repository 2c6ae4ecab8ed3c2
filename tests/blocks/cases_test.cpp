#include "base/json.h"
#include "support/boards.h"

namespace tsumeru::blocks {
namespace {

void check_cases(const std::string& file) {
  const Json cases = test::must(parse_json(test::read_test_file(file))).at("cases");
  ASSERT_FALSE(cases.empty());
  for (const Json& example : cases) {
    SCOPED_TRACE(example.at("name"));
    Game game(test::setup_of({}, example.at("queue").get<std::string>(), example.at("board")));
    for (const std::string action : example.at("actions")) game.apply(command_from(action).value());

    const Json result{{"board", rows_of(game.board())},
                      {"lines", game.stats().lines},
                      {"score", game.stats().score},
                      {"spin", name_of(game.last_spin())},
                      {"over", game.is_over()}};
    EXPECT_EQ(result.dump(), example.at("expect").dump());
  }
}

TEST(ReferenceCases, Rules) { check_cases("cases/rules.json"); }
TEST(ReferenceCases, Kicks) { check_cases("cases/kicks.json"); }

}  // namespace
}  // namespace tsumeru::blocks
