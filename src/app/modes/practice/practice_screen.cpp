#include "app/modes/practice/practice_screen.h"

#include <utility>

#include "app/modes/practice/fumen_screens.h"
#include "app/parts/editor/editor_screen.h"
#include "base/strings.h"

namespace tsumeru::app::practice {
namespace {

/// A retry starts the keys afresh, so a bouncing switch would drop the piece that came back.
constexpr Micros retry_guard = millis(30);

/// Under the room's own rules, with pieces that never run out.
blocks::Setup for_practice(const Context& app, blocks::Setup position) {
  position.rules = play::modes::practice.rules;
  position.rules.gravity = app.settings.is_on(gravity_setting);
  position.board = position.board.value_or(blocks::Board());
  position.then_bags = true;
  position.lead_in = 0;
  return position;
}

Note advice_of(const SetUp& set_up) { return {"advice", set_up.title, set_up.advice}; }

Note own_board_advice() {
  return {"advice", Text{"Try it your way", "好きな手を試そう"},
          Text{"Restart comes back to this board.", "「やり直す」でこの盤面に戻れます。"}};
}

}  // namespace

PracticeScreen::PracticeScreen(Context& context, const blocks::Setup& start, Origin origin,
                               const Unfinished* resumed)
    : GameScreen(context, solo_session(context, {}, play::Round(for_practice(context, start))),
                 resumed),
      history_(session.round().setup()),
      origins_{std::move(origin)} {}

PracticeScreen::PracticeScreen(Context& context, const SetUp& set_up)
    : PracticeScreen(context, position_of(set_up, context.game_seed()),
                     {advice_of(set_up), &set_up}, nullptr) {}

PracticeScreen::PracticeScreen(Context& context, const blocks::Setup& position,
                               const Unfinished* resumed)
    : PracticeScreen(context, position, {own_board_advice()}, resumed) {
  if (resumed == nullptr || resumed->replay.extra.empty()) return;
  Result<play::History> history = play::History::decode(resumed->replay.extra);
  if (!history) {
    app.notices.warn({{"The earlier moves can't be undone: {}.", "前の手には戻せません: {}。"},
                      history.error().cause});
    return;
  }
  history_ = *std::move(history);
  origins_.resize(history_.size(), origins_.front());
  start_ = history_.current();
}

play::History PracticeScreen::history_to_store() const {
  play::History history = history_.recent();
  if (being_edited_ && *being_edited_ != history.current().position) {
    blocks::Setup edited = *being_edited_;
    edited.board->remove_rows(edited.board->full_rows());
    history.add({edited, {}, start_.score, start_.lines});
  }
  return history;
}

std::optional<play::Replay> PracticeScreen::unfinished_game() const {
  const play::History history = history_to_store();
  if (history.is_blank()) return std::nullopt;
  return play::Replay{.mode = std::string(play::modes::practice.name),
                      .tracks = {play::track_of(play::Round(history.current().position))}};
}

void PracticeScreen::on_uncovered() {
  being_edited_.reset();
  GameScreen::on_uncovered();
}

bool PracticeScreen::work() {
  if (!coach_.work()) return false;
  if (!coach_.is_working()) app.notices.announce(spoken(note()));
  return true;
}

bool PracticeScreen::on_key(const ui::KeyInput& key) {
  if (!key.down || key.repeat || key.alt) return false;
  if (key.control) {
    const bool is_copy = key.letter == 'c' && !app.input.bindings().action_for("ControlLeft") &&
                         !app.input.bindings().action_for("ControlRight");
    if (is_copy) copy_board();
    return is_copy;
  }
  if (app.input.bindings().action_for(key.code, key.letter)) return false;
  const std::vector<Offer> all = offers();
  const Offer* offer = offer_with_key(all, key.letter);
  if (offer != nullptr) offer->on_activate();
  return offer != nullptr;
}

bool PracticeScreen::on_intent(const Intent& intent) {
  if (intent.presses(Action::undo)) {
    undo();
  } else if (intent.presses(Action::redo)) {
    redo();
  } else if (intent.presses(Action::hint)) {
    if (const auto button = coach_button(app.language())) {
      button->on_activate();
    } else {
      toggle_topic(Topic::hint);
    }
  } else if (intent.down && !intent.action && intent.button == perfect_clear_button) {
    toggle_topic(Topic::perfect_clear);
  } else if (intent.down && !intent.action && intent.button == tools_button) {
    open_tools();
  } else if (!intent.presses(Action::hard) || app.now >= retried_at_ + retry_guard) {
    return GameScreen::on_intent(intent);
  }
  return true;
}

bool PracticeScreen::on_paste(const std::string& text) {
  if (Result<Pages> pages = read_fumen(text)) {
    load(*std::move(pages));
  } else {
    app.notices.warn(pages.error().cause);
  }
  return true;
}

/// Without gravity nothing runs, and a player who has gone to fetch a fumen can paste it at once.
void PracticeScreen::on_interrupted() {
  if (session.game().rules().gravity) {
    pause();
  } else {
    session.release_keys();
  }
}

void PracticeScreen::on_events(const blocks::Events& events) {
  for (const blocks::Event& event : events) {
    if (std::holds_alternative<blocks::Held>(event.what)) coach_.note_hold(session.game());
    if (const auto* lock = std::get_if<blocks::Locked>(&event.what)) judge(*lock);
  }
}

void PracticeScreen::judge(const blocks::Locked& lock) {
  const blocks::Game& game = session.game();
  const std::span<const play::Input> log = session.round().log();
  slip_ = play::slip_in({blocks::Game(history_.current().position),
                         {lock.piece, lock.clear.spin},
                         log.subspan(std::exchange(first_input_, log.size()))});
  if (slip_) wasted_presses_ += slip_->wasted;
  if (const std::optional<play::Slip> slip = slip_; slip && app.settings.is_on(retry_setting)) {
    app.notices.announce(spoken(note_of(*slip)));
    return_to_current();
    slip_ = slip;
    retried_at_ = app.now;
    return;
  }
  play::History::Entry entry = here();
  entry.placed = lock.piece;
  history_.add(entry);
  coach_.note_lock(lock.piece, game);
}

play::History::Entry PracticeScreen::here() const {
  const blocks::Stats& stats = session.game().stats();
  return {session.game().position(), {}, start_.score + stats.score, start_.lines + stats.lines};
}

void PracticeScreen::play_from(const play::History::Entry& entry) {
  first_input_ = 0;
  slip_.reset();
  start_ = entry;
  session.restart(for_practice(app, entry.position), app.now);
}

void PracticeScreen::return_to_current() {
  play_from(history_.current());
  coach_.ask(coach_.topic(), session.game());
}

void PracticeScreen::restart() {
  if (const SetUp* set_up = origin().set_up; set_up != nullptr && set_up->queue.empty()) {
    set_up_board(*set_up);
    return;
  }
  history_.rewind();
  wasted_presses_ = 0;
  return_to_current();
}

bool PracticeScreen::can_undo() const {
  return history_.can_undo() || here().position.has_held != history_.current().position.has_held;
}

/// A hold is a step of its own.
void PracticeScreen::undo() {
  if (here().position.has_held == history_.current().position.has_held) history_.undo();
  return_to_current();
}

void PracticeScreen::redo() {
  if (!history_.can_redo()) return;
  history_.redo();
  return_to_current();
}

void PracticeScreen::toggle_topic(Topic topic) {
  slip_.reset();
  coach_.ask(coach_.topic() == topic ? Topic::none : topic, session.game());
}

void PracticeScreen::play_coach_move() {
  // Keys that are down would steer the piece off its way.
  session.release_keys();
  play_from(here());
  session.command(0, [this](play::Round& round) {
    for (const blocks::Command command : coach_.commands()) round.apply(command);
  });
  catch_up();
}

void PracticeScreen::toggle_gravity() {
  const bool is_on = !app.settings.is_on(gravity_setting);
  app.settings.set(gravity_setting, is_on ? 1 : 0);
  app.notices.tell(
      is_on ? Text{"Pieces now fall by themselves.", "ピースが自然に落ちるようになりました。"}
            : Text{"Pieces now wait for you.", "ピースは自然には落ちません。"});
  play_from(here());
}

void PracticeScreen::toggle_retry() {
  const bool is_on = !app.settings.is_on(retry_setting);
  app.settings.set(retry_setting, is_on ? 1 : 0);
  app.notices.tell(
      is_on ? Text{"A piece placed with wasted presses now comes back.",
                   "ムダな操作があったピースはやり直しになります。"}
            : Text{"Wasted presses are only counted.", "ムダな操作は数えるだけにします。"});
}

void PracticeScreen::change_to(play::History::Entry entry, Origin next) {
  app.notices.withdraw();
  entry.position = for_practice(app, entry.position);
  blocks::Board& board = *entry.position.board;
  // The rules and the searches know no board with a full row on it.
  if (const blocks::RowSet full = board.full_rows(); full != 0) {
    board.remove_rows(full);
    app.notices.tell(Text{"Full rows were cleared.", "そろっているラインは消しました。"});
  }
  origins_.resize(history_.edit_count() + 1);
  origins_.push_back(std::move(next));
  history_.add(entry);
  wasted_presses_ = 0;
  coach_.dismiss();
  return_to_current();
}

void PracticeScreen::set_up_board(const SetUp& set_up) {
  change_to({position_of(set_up, app.game_seed())}, {advice_of(set_up), &set_up});
}

void PracticeScreen::load(Pages pages) {
  turn_to_page(std::make_shared<const Pages>(std::move(pages)), 0);
  if (origin().pages->size() > 1) open_pages();
}

void PracticeScreen::turn_to_page(std::shared_ptr<const Pages> pages, int page) {
  constexpr std::size_t longest_note = 60;
  const std::string whole = words_on((*pages)[page]);
  const std::string words = excerpt(whole, longest_note);
  const bool has_pages = pages->size() > 1;
  const Note about{has_pages || words != whole ? "page" : "advice",
                   has_pages ? page_title(*pages, page) : fumen_title,
                   words.empty() ? own_board_advice().words : Message::verbatim(words)};
  const blocks::Setup position = position_at(*pages, page, app.game_seed());
  change_to({position}, {about, nullptr, std::move(pages), page});
  app.notices.announce(spoken(about));
}

void PracticeScreen::copy_board() { copy_fumen(app, {page_of(session.game())}); }

void PracticeScreen::open_tools() {
  std::vector<Offer> all = offers();
  for (Offer& offer : all) {
    if (!shows_key(offer)) offer.key.clear();
  }
  open_menu(app, tools_title, std::move(all));
}

void PracticeScreen::open_editor() {
  const play::History::Entry entry = session.game().active() ? here() : history_.current();
  const auto store = [this](const blocks::Setup& edited) {
    being_edited_ = edited;
    autosave();
  };
  const auto change = [this, entry](const blocks::Setup& edited) {
    change_to({edited, {}, entry.score, entry.lines},
              {own_board_advice(), nullptr, origin().pages, origin().page});
  };
  app.screens.open(editor::editor_screen(app, entry.position, {store, change}));
}

void PracticeScreen::open_finder() {
  app.screens.open(std::make_unique<FinderScreen>(app, session.game(), finder_choices_));
}

void PracticeScreen::open_set_ups() {
  app.screens.open(set_ups_screen(app, [this](const SetUp& set_up) { set_up_board(set_up); }));
}

void PracticeScreen::open_fumen_dialog() {
  FumenActions actions{.load = [this](Pages pages) { load(std::move(pages)); },
                       .copy_board = [this] { copy_board(); },
                       .copy_game = [this] { copy_fumen(app, pages_of(history_)); },
                       .drill = [this] { open_drill(); }};
  if (origin().pages) actions.show_pages = [this] { open_pages(); };
  app.screens.open(fumen_dialog(app, std::move(actions)));
}

/// Of the fumen that is loaded, or else of what has been painted or played.
void PracticeScreen::open_drill() {
  const Address drill =
      origin().pages ? drill_at(*origin().pages, origin().page) : drill_at(pages_of(history_), 0);
  if (ScreenPtr screen = app.screen_at(drill)) app.screens.open(std::move(screen));
}

void PracticeScreen::open_pages() {
  const std::shared_ptr<const Pages> pages = origin().pages;
  // The callback keeps the pages alive for as long as their screen.
  app.screens.open(pages_screen(app, *pages, origin().page,
                                [this, pages](int page) { turn_to_page(pages, page); }));
}

}  // namespace tsumeru::app::practice
