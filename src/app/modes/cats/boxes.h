#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "app/core/context.h"
#include "app/modes/cats/days.h"
#include "pack/generator.h"
#include "pack/packing.h"

// The boxes that can be played, and what is saved about them.

namespace tsumeru::app::cats {

struct Box {
  enum class Kind : std::uint8_t { named, endless, daily, shared };

  static Box named(int index);
  static Box endless(int difficulty);
  static Box daily(Day day);
  static Box shared();

  Kind kind;
  /// A named stage's place in the order, or a difficulty.
  int number;
  /// As in its records: "first", "endless-3", "daily-2027-02-22" or "shared".
  std::string variant;
  Message title;
  /// Of a daily box.
  Day day = 0;
};

int named_box_count();
Text difficulty_name(int difficulty);

/// Whose nook it has. Daily and endless boxes visit them all in turn.
int chapter_of(const Context& app, const Box& box);
bool ends_chapter(const Box& box);
/// For a daily or an endless box.
pack::Generator generator_for(Context& app, const Box& box);

inline constexpr std::string_view daily_prefix = "daily-";
/// The day of a variant that is a daily box's.
std::optional<Day> day_in(std::string_view variant);
/// Nothing if there is no box of that variant, or none yet.
std::optional<Box> find_box(const Context& app, std::string_view variant);
/// What "Next box" opens. Nothing after a daily or a shared one.
std::optional<Box> box_after(const Box& box);

/// Each box is kept as the player left it, until it is cleared.
std::optional<pack::Packing> saved_packing(Context& app, const Box& box);
/// The same, if they have put a cat in it.
std::optional<pack::Packing> half_packed(Context& app, const Box& box);
/// `saved` is the text that this screen last loaded or saved, and becomes the new one. Any other
/// half-packed box that has the place is kept.
void save_packing(Context& app, const Box& box, const pack::Packing& packing, std::string& saved);

/// What is counted from a box's opening to its clear, over any number of visits.
enum class Effort : std::uint8_t { moves, hints };
void count_effort(Context& app, const Box& box, Effort effort);
void record_clear(Context& app, const Box& box, const pack::Packing& packing);

inline constexpr std::string_view draft_group = "cats-editor";

/// A half-packed box or a draft that no tile of its own leads to.
struct KeptWork {
  /// Where in the settings it is.
  std::string group;
  std::string name;
  std::string text;
  /// Nothing for a draft.
  std::optional<pack::Packing> packing;
};

/// The shared box, and all that was kept when something took its place.
std::vector<KeptWork> kept_work(Context& app);

struct Clears {
  int count = 0;
  bool has_unaided = false;
};

/// What has been cleared. Making it reads every record.
class Progress {
 public:
  explicit Progress(const Context& app);

  Clears of(const Box& box) const;
  bool empty() const { return by_variant_.empty(); }

 private:
  std::map<std::string, Clears> by_variant_;
};

inline Clears clears_of(const Context& app, const Box& box) { return Progress(app).of(box); }

/// Those of the named boxes that have been cleared.
std::vector<pack::Idea> ideas_met(const Progress& progress);
/// Whether endless boxes have them.
inline constexpr store::Setting endless_ideas{"cats", "endless-ideas", 1};

/// The one that was left half packed, or else the next that is still to be cleared.
Box box_to_play(Context& app);

}  // namespace tsumeru::app::cats
