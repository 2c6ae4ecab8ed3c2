#include "desktop/widget_log.h"

#include <cstdlib>

#include "base/json.h"

namespace tsumeru::desktop {

WidgetLog::WidgetLog() {
  if (const char* path = std::getenv("TSUMERU_WIDGET_LOG")) file_.reset(std::fopen(path, "w"));
}

void WidgetLog::note(const app::Output& output) {
  if (!file_) return;
  Json widgets = Json::array();
  for (const ui::Widget& widget : output.widgets) {
    const auto [x, y, w, h] = widget.rect;
    widgets.push_back({{"id", widget.id},
                       {"name", widget.name},
                       {"value", widget.value},
                       {"rect", {x, y, w, h}}});
  }
  std::string line = to_text({{"focus", output.focus}, {"widgets", widgets}}) + '\n';
  if (line == last_line_) return;
  std::fputs(line.c_str(), file_.get());
  std::fflush(file_.get());
  last_line_ = std::move(line);
}

}  // namespace tsumeru::desktop
