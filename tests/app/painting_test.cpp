#include <gtest/gtest.h>

#include "app/fake_host.h"
#include "app/parts/files.h"
#include "desktop/picture_file.h"
#include "desktop/services.h"
#include "support/scratch_folder.h"
#include "support/support.h"

namespace tsumeru::app {
namespace {

const Painting flag{{100, 50}, [](ui::View& view) {
                      view.theme.ground = gfx::rgb(0x0000ff);
                      view.painter.panel({0, 0, 50, 50}, 8, gfx::rgb(0xff0000));
                      view.painter.text({50, 0, 50, 25}, view.say({"Hi", "やあ"}), {});
                    }};

TEST(Painting, BecomesAPngFileOnTheDesktop) {
  Context app(test::desktop_launch(), 0);
  export_picture(app, "flag.png", flag);
  const test::ScratchFolder folder;
  native::Disk disk;
  desktop::Services services(folder.path(), folder.path(), disk);
  const Reply reply = services.answer(app.requests.hand_over().at(0)).value_or(Reply{});
  app.requests.deliver(reply);
  EXPECT_EQ(app.notices.hand_over(Language::english).at(0), "Saved as " + reply.text);

  const gfx::Bitmap picture = test::must(
      desktop::decode_picture(native::read_regular_file(reply.text, 1 << 20).value, 1000));
  ASSERT_EQ(picture.width, 200);
  ASSERT_EQ(picture.height, 100);
  const auto red_at = [&](int x, int y) { return picture.rgba[4 * (y * 200 + x)]; };
  EXPECT_EQ(red_at(50, 50), 255);
  EXPECT_EQ(red_at(150, 75), 0);
  int inked = 0;
  for (int x = 100; x < 200; ++x) inked += red_at(x, 25) > 128 ? 1 : 0;
  EXPECT_GT(inked, 3);
}

TEST(Painting, ACopyHasNoNameAndItsFailureIsTold) {
  Context app(test::phone_launch(), 0);
  copy_picture(app, flag);
  const Request request = app.requests.hand_over().at(0);
  EXPECT_EQ(std::get<ExportPicture>(request.what).name, "");
  app.requests.deliver({request.id, Failure::other, "Not allowed"});
  EXPECT_EQ(app.notices.hand_over(Language::english).at(0),
            "Couldn't copy the picture: Not allowed.");
}

TEST(Painting, TheBoothExportsNone) {
  Launch launch = test::desktop_launch();
  launch.options.booth = true;
  Context app(launch, 0);
  export_picture(app, "flag.png", flag);
  EXPECT_TRUE(app.requests.hand_over().empty());
}

}  // namespace
}  // namespace tsumeru::app
