#include <set>

#include "app/fake_host.h"
#include "app/shell/routes.h"
#include "play/named_rules.h"
#include "support/any_rules.h"
#include "support/support.h"

namespace tsumeru::app {
namespace {

using test::FakeHost;

/// Sends whatever a host could, with a liking for the widgets on screen.
class Monkey {
 public:
  Monkey(const Launch& launch, test::Store stored, Random& random)
      : host_(launch, std::move(stored)), random_(random) {
    host_.finishes_searches = false;
    host_.slices_a_frame = 1;
  }

  /// A frame takes far longer than an event, so several events share one, as in a real host.
  void send_events(int count) {
    for (int sent = 0; sent < count && !::testing::Test::HasFailure(); ++sent) {
      host_.app().handle(any_event(), host_.now());
      host_.stall(random_.one_in(200) ? seconds(random_.below(70)) : millis(random_.below(40)));
      if (!random_.one_in(events_a_frame)) continue;
      host_.frame();
      check_widgets();
    }
  }

  const test::Store& store() const { return host_.store; }
  const std::set<std::string>& ids_seen() const { return ids_seen_; }

 private:
  static constexpr int events_a_frame = 12;

  template <class Choices>
  auto any_of(const Choices& choices) {
    return choices[random_.below(static_cast<int>(std::size(choices)))];
  }

  HostEvent any_event() {
    const int slot = random_.below(3);
    const int kind = random_.below(100);
    if (kind < 40) return any_key();
    if (kind < 55) return ui::PadButtonInput{slot, random_.below(18), random_.one_in(2)};
    if (kind < 65) return ui::PadAxisInput{slot, random_.below(3), random_.between(-2, 2) / 2.0F};
    if (kind < 85) {
      return ui::PointerInput{static_cast<ui::PointerInput::Phase>(random_.below(4)), slot,
                              any_place(), random_.one_in(2), random_.one_in(10)};
    }
    if (kind < 89) return ui::WidgetActivated{any_widget().id};
    if (kind < 94) return ui::TextInput{any_of(std::array{"a", "e", "s", "n", " ", "ね", "{}"})};
    return any_rare_event(slot);
  }

  HostEvent any_rare_event(int slot) {
    constexpr std::array texts{"", "3", "-99999999999", "v115@vhAAgH", "cat,ねこ\n", "\xff{"};
    constexpr std::array<gfx::Size, 5> sizes{
        {{360, 640}, {640, 360}, {1280, 720}, {3840, 2160}, {90, 40}}};
    switch (random_.below(14)) {
      case 0: return ui::PadDisconnected{slot};
      case 1: return FocusChanged{random_.one_in(2)};
      case 2: return Pasted{any_of(texts)};
      case 3: return any_file();
      case 4: {
        const gfx::Size size = any_of(sizes);
        return ui::Viewport{size, 1, {0, 0, size.w, size.h}};
      }
      case 5:
      case 6: return ui::PadConnected{slot, "Pad", !random_.one_in(12)};
      case 7:
      case 8: return ui::WidgetEdited{any_widget().id, any_of(texts)};
      case 9:
      case 10: return ui::WheelInput{any_place(), random_.between(-3, 3) * 100.0F};
      default: return ui::WidgetFocused{any_widget().id};
    }
  }

  ui::KeyInput any_key() {
    constexpr std::array codes{"ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space", "Space",
                               "KeyZ",      "KeyX",       "KeyC",    "KeyH",      "KeyU",  "KeyW",
                               "Tab",       "Backspace",  "AltLeft", "Enter"};
    const std::string code =
        random_.one_in(40) ? any_of(std::array{"Escape", "KeyR", "KeyQ"}) : any_of(codes);
    return {.code = code,
            .letter = code.starts_with("Key") ? static_cast<char>(code.back() + 'a' - 'A') : '\0',
            .down = random_.one_in(2),
            .repeat = random_.one_in(20),
            .control = random_.one_in(20),
            .alt = random_.one_in(20)};
  }

  /// Something that the app itself wrote.
  FileDropped any_file() {
    const test::Store& from = host_.files.empty() ? host_.store : host_.files;
    if (from.empty()) return {"empty", ""};
    return {"file", std::next(from.begin(), random_.below(static_cast<int>(from.size())))->second};
  }

  ui::Widget any_widget() {
    return host_.shown().widgets.empty() ? ui::Widget() : any_of(host_.shown().widgets);
  }

  gfx::Point any_place() {
    const gfx::Rect rect = any_widget().rect;
    return {rect.x + rect.w * random_.below(110) / 100, rect.y + rect.h * random_.below(110) / 100};
  }

  void check_widgets() {
    std::set<std::string> ids;
    for (const ui::Widget& widget : host_.shown().widgets) {
      EXPECT_TRUE(ids.insert(widget.id).second) << widget.id << " is there twice";
      EXPECT_TRUE(!ui::takes_focus(widget.role) || !widget.name.empty()) << widget.id;
      EXPECT_TRUE(std::isfinite(widget.rect.right() + widget.rect.bottom())) << widget.id;
    }
    ids_seen_.merge(ids);
  }

  FakeHost host_;
  Random& random_;
  std::set<std::string> ids_seen_;
};

TEST(Monkey, BreaksNoScreenAndStoresNothingDamaged) {
  std::vector<std::string> links{"", "", ""};
  for (const play::Mode* mode : play::all_modes())
    links.push_back(fmt::format("mode={}", mode->name));
  links.insert(links.end(),
               {"mode=dig&screen=menu", "mode=custom&screen=menu", "mode=versus&screen=rules",
                "screen=figures", "screen=today", "screen=handling", "screen=learn",
                "screen=learn&chapter=tucks", "screen=learn&drill=tki", "screen=learn&play=own",
                "mode=typing-ja&screen=menu"});
  const int visits = 2 * static_cast<int>(links.size());
  const int events = test::rounds(10'000, 100'000) / visits + 1;

  test::Store store;
  std::set<std::string> ids;
  int visit = 0;
  test::for_seeds(visits, [&](Random& random) {
    const std::string& link = links[visit / 2];
    const std::string mode(Address::parse(link)["mode"]);
    Launch launch = visit % 2 == 0 ? test::desktop_launch(mode) : test::phone_launch(mode);
    launch.options.query = link;
    if (link == "mode=custom")
      launch.options.query += "&rules=" + to_code(play::NamedRules{"Any", test::any_rules(random)});
    launch.options.booth = visit++ < 2;
    launch.options.seed.clear();
    launch.entropy = random.next();
    launch.system_language = random.one_in(2) ? Language::english : Language::japanese;
    Monkey monkey(launch, store, random);
    monkey.send_events(events);
    store = monkey.store();
    ids.insert(monkey.ids_seen().begin(), monkey.ids_seen().end());
  });
  for (const char* id : {"mode-zen", "board", "resume", "volume", "word-drop", "opponent-score",
                         "survival", "section-lock", "entry", "kpp"})
    EXPECT_EQ(ids.count(id), 1U) << "it never saw " << id;
  EXPECT_TRUE(FakeHost(test::desktop_launch(), store).keys_under("damaged/").empty());
}

}  // namespace
}  // namespace tsumeru::app
