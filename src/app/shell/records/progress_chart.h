#pragma once

#include "app/shell/records/record_group.h"

namespace tsumeru::app {

/// A group's headline figure from game to game, and its best so far.
class ProgressChart {
 public:
  ProgressChart() = default;
  /// It reads every game once, so that drawing doesn't depend on how many there are.
  ProgressChart(const RecordGroup& group, const Context& app);

  /// Until there are two results.
  bool empty() const { return columns_.empty(); }
  void view(ui::View& view, const gfx::Rect& rect) const;

 private:
  /// One game, or the mean of a run of them. Heights are 0-1.
  struct Column {
    float height;
    float best_height;
  };

  void draw_curves(gfx::Sketch& sketch, gfx::Colour gold) const;

  std::vector<Column> columns_;
  gfx::Colour colour_;
  Figure lowest_;
  Figure highest_;
  std::string first_date_;
  std::string last_date_;
  std::uint64_t picture_key_ = 0;
};

}  // namespace tsumeru::app
