#include "play/named_rules.h"

#include "base/base64.h"
#include "base/hash.h"
#include "base/strings.h"
#include "blocks/rule_fields.h"
#include "support/any_rules.h"
#include "support/support.h"

namespace tsumeru::play {
namespace {

TEST(RulesCode, ReadsBackAndNoticesAnyCutOrChangedLetter) {
  test::for_seeds(test::rounds(30, 2000), [](Random& random) {
    const NamedRules named{random.one_in(2) ? "" : "4列 & \"more\"", test::any_rules(random)};
    std::string code = to_code(named);
    EXPECT_EQ(test::must(parse_rules_code(code)), named);
    const int place = random.below(static_cast<int>(code.size()));
    EXPECT_FALSE(parse_rules_code(code.substr(0, place)));
    code[place] = code[place] == 'A' ? 'B' : 'A';
    EXPECT_FALSE(parse_rules_code(code));
  });
}

TEST(RulesCode, HasRoomForTheLargestRules) {
  NamedRules named;
  for (std::size_t count = 0; count < longest_rules_name; ++count) named.name += "🐈";
  for (const blocks::RuleField& field : blocks::rule_fields()) field.set(named.rules, field.high);
  Random random(1);
  for (blocks::Kicks& kicks : named.rules.kicks.turns) {
    while (kicks.count() < blocks::Kicks::most)
      kicks.add({random.between(-5, 5), random.between(-5, 5)});
  }
  EXPECT_LE(to_code(named).size(), longest_rules_code);
}

TEST(RulesCode, NamesWhatIsWrong) {
  const auto cause = [](const std::string& code) {
    return parse_rules_code(code).error().cause.english();
  };
  EXPECT_EQ(cause("cat1-000m451k20hay5"), "it is not a code for rules");
  EXPECT_EQ(cause(to_code({"", {.drum = true}})), "drum=true needs width=12");
  EXPECT_EQ(cause(to_code({"a\tb"})), "a name is one line of text");
  EXPECT_EQ(cause("rules1-" + std::string(6000, 'A')), "a code has at most 6000 characters");
  EXPECT_TRUE(parse_rules_code("rules2-").error().is_newer_version);
  const std::string body = to_base64url("Windy\nwind_speed=3");
  EXPECT_EQ(cause(fmt::format("rules1-{}{:08x}", body, crc32(body))),
            "it is from a newer Tsumeru (this one lacks the rule wind_speed=3)");
}

TEST(RulesCode, ThoseOfEveryReleaseStillOpen) {
  const std::string file = test::read_test_file("corpus/links/rules-1.tsv");
  ASSERT_FALSE(file.empty());
  for (std::string_view rest = file; !rest.empty();) {
    const std::vector<std::string_view> parts = split(pop_line(rest), '\t');
    const NamedRules named = test::must(parse_rules_code(parts.at(0)));
    EXPECT_EQ(named.name, parts.at(1));
    EXPECT_EQ(to_text(named.rules), parts.at(2));
  }
}

}  // namespace
}  // namespace tsumeru::play
