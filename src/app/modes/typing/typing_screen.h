#pragma once

#include <array>

#include "app/modes/typing/lesson.h"
#include "app/modes/typing/typing_layout.h"
#include "app/modes/typing/word_memory.h"
#include "app/parts/game/game_screen.h"
#include "typing/typist.h"

namespace tsumeru::app {

/// A falling-block game that is steered by typing words.
class TypingScreen : public GameScreen {
 public:
  /// `words` are a shuffled lesson's list, and must pass `check_dealable`. `history` is the keys
  /// that were typed in the game that is `resumed`.
  TypingScreen(Context& context, const play::Mode& mode, Lesson lesson, typing::Words words,
               const Unfinished* resumed = nullptr, std::string_view history = {});

  /// Against a ghost, or in a room.
  TypingScreen(Context& context, Lesson lesson, typing::Words words, play::Session played,
               std::unique_ptr<Opponents> played_against);

  void view(ui::View& view) override;
  bool takes_typing() const override { return true; }
  bool on_key(const ui::KeyInput& key) override;
  bool on_text(const std::string& text) override;
  bool on_composing(const std::string& text) override;

 private:
  /// When a card last lit up, on the host's clock.
  struct Flashes {
    Micros missed_at = -never;
    Micros finished_at = -never;
  };

  void steer(const Intent& intent) override;
  void restart() override;
  void describe(Results& results) override;
  std::string mode_bytes() const override;
  std::vector<ui::Button> more_pause_buttons(const ui::View& view) override {
    return {finish_button(view)};
  }

  const play::Mode& mode() const { return *session.options().mode; }
  typing::Typist new_typist(std::string_view history = {});
  void begin();
  void type(const std::string& text);
  void note_words(std::span<const typing::Slot> dealt);
  void respond_to(const typing::Stroke& stroke);
  void remember(const typing::Stroke& stroke);
  void speak(const typing::Word& word);
  bool is_dictation() const { return lesson_.options.guides == typing::Guides::sound_only; }
  bool is_all_known() const {
    return lesson_.ending == Ending::known && typist_.deck().wanted_left() == 0;
  }
  void add_offers(Results& results);
  /// Closes the results and plays that instead.
  void change_lesson(Lesson lesson);
  Lesson lesson_of_misses() const;

  void view_readouts(ui::View& view, const TypingLayout& layout,
                     const blocks::Snapshot& snapshot) const;
  void view_cards(ui::View& view, const TypingLayout& layout);
  void view_hint(ui::View& view, const Well& well) const;

  Lesson lesson_;
  typing::Words words_;
  /// What a drill of misses goes back to.
  std::optional<Lesson> whole_lesson_;
  typing::Typist typist_;
  std::string composing_;
  KeyTries tries_;
  std::array<Flashes, typing::slot_count> flashes_;
  /// The player has used a pad and typed nothing since.
  bool lacks_keyboard_ = app.input.last_device().kind == Device::Kind::pad;
};

}  // namespace tsumeru::app
