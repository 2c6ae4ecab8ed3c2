#pragma once

#include <string>
#include <string_view>

namespace tsumeru::typing {

/// Whether a cell has what a flash-card program puts in: a closing tag, an entity or a sound.
bool has_markup(std::string_view cell);

/// The text of some HTML, without Anki's sounds and cloze marks. Ruby becomes " 猫[ねこ]".
std::string strip_markup(std::string_view html);

struct Furigana {
  std::string text;
  std::string reading;  ///< Empty if the text carried none.
};

/// Takes apart "食[た]べ 物[もの]", "食べ物（たべもの）", "猫【ねこ】" or "ねこ【猫】", once
/// folded.
Furigana split_furigana(std::string_view folded);

}  // namespace tsumeru::typing
