#include "play/practice.h"
#include "play/coach.h"
#include "play/generated_games.h"
#include "play/modes.h"
#include "play/review.h"
#include "support/boards.h"

namespace tsumeru::play {
namespace {

using blocks::Command;
using blocks::Game;

const std::vector<std::string> opener_rows{"XXX_____XX", "XXX____XXX", "XXX___XXXX", "XXX____XXX"};

Game still_game(std::string_view queue, const std::vector<std::string>& rows = {}) {
  return Game(test::setup_of(play::modes::practice.rules, queue, rows));
}

void finish_search(Coach& coach) {
  while (coach.work()) {
  }
}

/// Tells the coach of each hold and lock, as the practice room does.
void follow(Coach& coach, Game& game, const std::vector<Command>& commands) {
  for (const Command command : commands) {
    const blocks::Piece landing = *game.snapshot().ghost;
    ASSERT_TRUE(game.apply(command));
    if (command == Command::hold) coach.note_hold(game);
    if (command == Command::hard) coach.note_lock(landing, game);
  }
}

TEST(Position, AGameGoesOnFromItAsItWouldHave) {
  test::for_seeds(test::rounds(10, 500), [](Random& random) {
    Game game({.rules = play::modes::practice.rules, .seed = random.next()});
    for (int piece = 0; piece < 8; ++piece) {
      if (random.one_in(2)) game.apply(Command::hold);
      Game copy(game.position());
      for (const Command command :
           {Command::hold, piece % 2 == 0 ? Command::das_left : Command::das_right,
            Command::hard}) {
        EXPECT_EQ(copy.apply(command), game.apply(command));
      }
      EXPECT_EQ(copy.board(), game.board());
      EXPECT_EQ(copy.chain(), game.chain());
      EXPECT_EQ(copy.active(), game.active());
      EXPECT_EQ(copy.snapshot().held, game.snapshot().held);
      for (int index = 0; index < 14; ++index) {
        EXPECT_EQ(copy.queue()[index], game.queue()[index]);
        EXPECT_EQ(copy.queue().starts_bag(index), game.queue().starts_bag(index));
      }
    }
  });
}

TEST(Position, AnyMomentOfAGameHasItsBoardAndPiecesToPractiseWith) {
  test::for_seeds(test::rounds(30, 1000), [](Random& random) {
    const Round round = generated::any_round(random);
    const blocks::Setup position = round.game().position();
    EXPECT_EQ(position.board, round.game().board());
    EXPECT_GE(known_pieces(Game(position)).size(), blocks::most_previews);
  });
}

TEST(PracticeHistory, RewindsToTheLastEditAndForgetsRedosAtANewMove) {
  History history({});
  history.undo();
  history.add({.placed = blocks::Piece{}, .score = 1});
  history.add({.score = 2});
  history.add({.placed = blocks::Piece{}, .score = 3});
  EXPECT_EQ(history.since_edit().size(), 2U);
  history.rewind();
  EXPECT_EQ(history.current().score, 2);
  EXPECT_EQ(history.edit_count(), 1U);
  history.undo();
  EXPECT_EQ(history.edit_count(), 0U);
  EXPECT_TRUE(history.can_redo());
  history.add({.placed = blocks::Piece{}, .score = 4});
  history.redo();
  EXPECT_EQ(history.current().score, 4);
}

TEST(Coach, AHintsKeysFollowThePiece) {
  Game game =
      still_game("T", {"XX________", "X_________", "X_XXXXXXXX", "X__XXXXXXX", "X_XXXXXXXX"});
  Coach coach;
  coach.ask(Coach::Topic::hint, game);
  EXPECT_TRUE(coach.is_working());
  finish_search(coach);
  game.apply(Command::das_right);
  for (int press = 0; press < 10 && coach.topic() == Coach::Topic::hint; ++press) {
    follow(coach, game, {coach.commands_from(game).at(0)});
  }
  EXPECT_EQ(game.stats().lines, 3);
  EXPECT_EQ(game.last_spin(), blocks::Spin::full);
}

TEST(Coach, HasNoKeysForAPlaceThatIsOutOfReach) {
  Coach coach;
  Game game = still_game("OO", {"__XXXXXX__", "__XXXXXX__"});
  coach.ask(Coach::Topic::perfect_clear, game);
  finish_search(coach);
  EXPECT_FALSE(coach.commands_from(game).empty());
  game.apply(coach.plan().at(0).piece.x < 4 ? Command::das_right : Command::das_left);
  game.apply(Command::sonic);
  EXPECT_TRUE(coach.commands_from(game).empty());
}

TEST(Coach, EveryPerfectClearThatItShowsFillsTheGapsAndCanBePlayed) {
  int found = 0;
  test::for_seeds(test::rounds(10, 300), [&found](Random& random) {
    const blocks::Board board = test::board_of(opener_rows);
    Game game({.rules = play::modes::practice.rules,
               .seed = random.next(),
               .board = board,
               .held = blocks::PieceType::I});
    Coach coach;
    coach.ask(Coach::Topic::perfect_clear, game);
    finish_search(coach);
    if (coach.odds()) {
      EXPECT_LE(coach.plan().size(), 1U) << "with no clear in view, only the best chance";
      return;
    }
    if (coach.plan().empty()) return;
    ++found;
    blocks::Board filled = board;
    for (const blocks::Cells& cells : coach.plan_cells()) {
      for (const blocks::Point cell : cells) filled.set(cell, blocks::Block::garbage);
    }
    EXPECT_EQ(filled.cell_count(), 10 * filled.height());
    while (!coach.plan().empty()) follow(coach, game, coach.commands_from(game));
    EXPECT_TRUE(game.board().empty());
    EXPECT_EQ(coach.topic(), Coach::Topic::none);
  });
  EXPECT_GE(found, 5);
}

TEST(Coach, ThinksAgainWhenThePlayerStrays) {
  Game game = still_game("OOOOOOOOOOOO", {"__XXXXXX__", "__XXXXXX__"});
  Coach coach;
  coach.ask(Coach::Topic::perfect_clear, game);
  finish_search(coach);
  EXPECT_EQ(coach.plan().size(), 2U);
  follow(coach, game, {Command::hard});
  EXPECT_TRUE(coach.is_working());
  finish_search(coach);
  EXPECT_EQ(coach.plan().size(), 6U) << "four lines now";
}

/// Taps each key in turn, from the start of a ready-go of 100 ms.
Track tapped(std::string_view queue, const std::vector<Key>& keys,
             const std::vector<Key>& early = {}) {
  blocks::Setup setup = test::setup_of(play::modes::practice.rules, queue);
  setup.lead_in = millis(100);
  Round round(setup);
  KeyController hands{Handling{}};
  for (const std::vector<Key>* batch : {&early, &keys}) {
    for (const Key key : *batch) {
      hands.press(key, round);
      hands.release(key, round);
      if (batch == &keys) run_to(round.game().now() + millis(50), round, hands);
    }
    run_to(round.game().now() + millis(100), round, hands);
  }
  return track_of(round);
}

TEST(Slips, CountThePressesBeyondTheFewest) {
  EXPECT_EQ(wasted_presses(tapped("T", {Key::left, Key::cw, Key::hard})), 0);
  EXPECT_EQ(wasted_presses(tapped("O", {Key::left, Key::left, Key::left, Key::left, Key::hard})),
            3);
  EXPECT_EQ(
      wasted_presses(tapped("TO", {Key::cw, Key::cw, Key::cw, Key::hard, Key::cw, Key::hard})), 3);
  EXPECT_EQ(wasted_presses(tapped("T", {Key::soft, Key::soft, Key::hard})), 0);
  EXPECT_EQ(wasted_presses(tapped("TO", {Key::left, Key::right, Key::hold, Key::hard})), 0)
      << "before a hold";
  EXPECT_EQ(wasted_presses(tapped("T", {Key::hard}, {Key::left, Key::right})), 0)
      << "during the ready-go";
}

TEST(History, IsStoredWithItsUndoAndRedoUpToALimit) {
  History history(still_game("T").position());
  for (int step = 1; step <= 520; ++step)
    history.add({still_game("I", {"XX________"}).position(), blocks::Piece{}, step, 1});
  history.undo();
  History stored = test::must(History::decode(history.recent().encode()));
  EXPECT_EQ(stored.current().position, history.current().position);
  stored.redo();
  EXPECT_EQ(stored.current().score, 520);
  stored.rewind();
  EXPECT_EQ(stored.current().score, 19);
  EXPECT_FALSE(History::decode(history.recent().encode().substr(0, 5000)));
}

TEST(History, OneOfNewerRulesIsNotCalledDamaged) {
  blocks::Setup position = still_game("T").position();
  position.rules.revision = blocks::rules_revision + 1;
  EXPECT_TRUE(History::decode(History(position).encode()).error().is_newer_version);
}

TEST(Coach, AHintTakesAReadyTSpinOrSaysWhyNot) {
  test::for_seeds(test::rounds(6, 100), [](Random& random) {
    std::vector<blocks::PieceType> bag(blocks::all_piece_types.begin(),
                                       blocks::all_piece_types.end());
    random.shuffle(bag);
    Game game = still_game((random.one_in(2) ? "T" : "ST") + blocks::letters_of(bag),
                           {"XXXX______", "XXX___XXXX", "XXXX_XXXXX"});
    Coach coach;
    coach.ask(Coach::Topic::hint, game);
    finish_search(coach);
    EXPECT_EQ(coach.reason().english(), "A 2-line T-spin is ready.");
    follow(coach, game, coach.commands_from(game));
    EXPECT_EQ(game.stats().spins, 1);
  });
}

TEST(Coach, OffersTheMoveWithTheBestOddsWhenUnseenPiecesDecide) {
  test::for_seeds(test::rounds(test::is_optimised ? 6 : 1, 40), [](Random& random) {
    blocks::Setup setup = test::setup_of(play::modes::practice.rules, "",
                                         {"XXX______X", "XXX______X", "XXXX____XX", "XXXX____XX"});
    setup.rules.previews = 2;
    setup.seed = random.next();
    const auto odds_in = [](const Game& game) {
      Coach coach;
      coach.ask(Coach::Topic::perfect_clear, game);
      finish_search(coach);
      return coach;
    };
    Game game(setup);
    Coach coach = odds_in(game);
    ASSERT_TRUE(coach.odds());
    EXPECT_EQ(coach.plan().size(), coach.odds()->success > 0 ? 1U : 0U);
    EXPECT_LE(coach.orders_kept(), coach.odds()->success);
    EXPECT_EQ(coach.orders_kept() > 0, coach.odds()->success > 0);
  });
}

}  // namespace
}  // namespace tsumeru::play
