#pragma once

#include "app/core/context.h"
#include "app/modes/typing/lesson.h"

// A list and its settings as one link, and the result that a pupil hands in.

namespace tsumeru::app {

/// Web servers commonly refuse longer ones.
inline constexpr std::size_t longest_class_link = 8000;

std::string to_class_code(const Lesson& lesson);
Result<Lesson> parse_class_code(std::string_view code);

/// For the teacher: the lesson that the menu is set to, and its link.
ScreenPtr sharing_screen(Context& app, const play::Mode& mode);
/// For the pupil. Null if the code can't be read, which they are told.
ScreenPtr assignment_screen(Context& app, const play::Mode& mode, std::string_view code);

ScreenPtr hand_in_screen(Context& app, const Lesson& lesson, const typing::Statistics& statistics,
                         Micros elapsed);

}  // namespace tsumeru::app
