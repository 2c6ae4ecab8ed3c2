#include "desktop/surveyor.h"

#include <map>
#include <semaphore>

#include "support/boards.h"
#include "support/support.h"
#include "teach/survey.h"

namespace tsumeru::desktop {
namespace {

TEST(Surveyor, ANewSurveyCancelsTheLastAndEachIsAnswered) {
  std::counting_semaphore<> wakes(0);
  Surveyor surveyor([&wakes] { wakes.release(); });
  const teach::SurveyQuestion endless{.pattern = "*p7,*p4"};
  const teach::SurveyQuestion quick{test::board_of({"XXXXXX____"}), "*", 1};
  EXPECT_FALSE(surveyor.start({1, app::Quit{}}));
  EXPECT_TRUE(surveyor.start({2, app::RunSurvey{encode(endless)}}));
  EXPECT_TRUE(surveyor.start({3, app::RunSurvey{encode(quick)}}));

  std::map<std::uint32_t, app::Reply> last;
  while (!last.contains(3) || last[3].is_partial) {
    wakes.acquire();
    for (const app::Reply& reply : surveyor.take_replies()) last[reply.id] = reply;
  }
  EXPECT_EQ(last[2].failure, app::Failure::cancelled);
  EXPECT_EQ(test::must(teach::decode_survey_report(last[3].entries.at(0).bytes)).success, 1);
}

}  // namespace
}  // namespace tsumeru::desktop
