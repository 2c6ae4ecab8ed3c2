#include "teach/drills.h"

#include <algorithm>

#include "blocks/board_text.h"
#include "bot/pc/stock.h"
#include "play/surface.h"
#include "teach/drafts.h"

namespace tsumeru::teach {
namespace {

using Kind = Drill::Kind;

constexpr int most_deals = 60;
/// The ten of a perfect clear of four lines, and one for the hold.
constexpr int perfect_clear_queue = 11;
constexpr int four_wide_combo = 8;
constexpr int downstack_rows = 5;
/// Beyond those that the bot needs.
constexpr int downstack_spare_pieces = 3;

constexpr std::array<Drill, 13> all_drills{{
    {"tki",
     Kind::opener,
     {"TKI", "開幕TSD(TKI)"},
     {"Lay the I flat first. One bag gives a T-spin double.",
      "まずIを寝かせます。1巡でTスピンダブルが打てます。"},
     {"...JJJ..../L..ZZJS.../L...ZZSSOO/LL.IIIISOO", ".......J../L..ZZ.SJJJ/L...ZZSSOO/LL.IIIISOO"},
     1},
    {"pco",
     Kind::opener,
     {"Perfect-clear opener", "開幕パフェ"},
     {"Build both sides and keep the I. Then fill the middle.",
      "Iを残して両側を組み、真ん中を埋めます。"},
     {"LLL.....SS/LOO....SST/JOO...ZZTT/JJJ....ZZT"},
     0,
     blocks::PieceType::I,
     true},
    {"dt-cannon",
     Kind::opener,
     {"DT cannon", "DT砲"},
     {"Two bags set up a T-spin double, and a triple under it.",
      "2巡で、Tスピンダブルとトリプルを続けて打ちます。"},
     {"..LL...SS./...LZZSS.I/JJ.LTZZOOI/J..TTTIOOI/J...SSIZZI/OO.SSLIJZZ/OO.LLLIJJJ"},
     2},
    {"mko",
     Kind::opener,
     {"MKO stacking", "MKO積み"},
     {"A base for T-spins or a perfect clear. Keep the T.",
      "Tスピンにもパフェにも進める土台です。Tは残します。"},
     {"S.....Z..I/SS...ZZ..I/JS...ZLOOI/JJJ.LLLOOI", "S.....ZI../SS...ZZI../JS...ZLIOO/JJJ.LLLIOO"},
     0,
     blocks::PieceType::T},
    {"albatross",
     Kind::opener,
     {"Albatross", "アルバトロス"},
     {"A T-spin double in the air. Start with the O.", "空中のTスピンダブル。Oから組みます。"},
     {"...ZZ....I/S...ZZJJJI/SS.OOLLLJI/.S.OOL...I"},
     1},
    {"pelican",
     Kind::opener,
     {"Pelican", "ペリカン"},
     {"A T-spin double in the air, built on the J or L.",
      "JかLを土台にした、空中のTスピンダブル。"},
     {".....LL..I/SZZ...LOOI/SSZZ.JLOOI/.S...JJJ.I"},
     1},
    {"hachispin",
     Kind::opener,
     {"Hachispin", "はちスピン"},
     {"A T-spin single that leaves the base of a triple.",
      "Tスピンシングルで、トリプルの土台を作ります。"},
     {"......Z.../I....ZZ.../I.JJJZ..../ILLLJOO.SS/IL...OOSS."},
     1},
    {"stickspin",
     Kind::opener,
     {"Stickspin", "スティックスピン"},
     {"A T-spin single that starts a long chain of spins.",
      "Tスピンの連発につながる、最初のシングル。"},
     {"........S./I.......SS/IJJ......S/IJLLLZZ.OO/IJL...ZZOO",
      "........S./I.......SS/ILJ......S/ILJJJZZ.OO/ILL...ZZOO"},
     1},
    {"bt-cannon",
     Kind::opener,
     {"BT cannon", "BT砲"},
     {"The first bag of a T-spin double and triple.", "Tスピンダブルとトリプルを打つ形の1巡目。"},
     {"LLL..S..../LT...SS.OO/TTT.ZZSJOO/IIII.ZZJJJ"}},
    {"second-pc",
     Kind::second_perfect_clear,
     {"Second perfect clear", "2回目のパフェ"},
     {"Four pieces are left from the first. Empty the board again.",
      "1回目の残り4個と次の1巡で、もう一度全部消します。"},
     {"IIII....../LLL......./LOO......./JOO......."}},
    {"four-wide",
     Kind::four_wide,
     {"Four-wide", "4列REN"},
     {"Keep three blocks in the well, and clear with every piece.",
      "溝に3マス残しながら、毎回ラインを消します。"},
     {"XXX....XXX/XXX....XXX/XXXS...XXX/XXXSS..XXX"}},
    {"downstack",
     Kind::downstack,
     {"Downstacking", "掘り"},
     {"Dig with few pieces. Keep the next holes uncovered.",
      "少ない手数で掘ります。次の穴の上には積みません。"},
     {"XXXX.XXXXX/XXXXXXX.XX/X.XXXXXXXX/XXXXX.XXXX"}},
    {"finesse",
     Kind::finesse,
     {"Finesse", "最適化"},
     {"Reach each outline with the fewest presses.", "最少の操作で、枠の位置へ置きます。"},
     {"....T...../...TTT..../........../ttt......."}},
}};

blocks::Board board_in(std::string_view picture) {
  std::string rows(picture);
  std::replace(rows.begin(), rows.end(), '/', '\n');
  return *blocks::parse_board(rows);
}

blocks::Board four_wide_board(Random& random) {
  // The three blocks, as bits of the well's two lowest rows.
  constexpr std::array residues{0x07, 0x0e, 0x13, 0x8c};
  const int residue = random.pick(residues);
  const int left = 3 * random.below(3);
  blocks::Board board;
  for (int y = 0; y < four_wide_combo + 2; ++y) {
    for (int x = 0; x < blocks::flat_width; ++x) {
      const bool is_wall = x < left || x >= left + 4;
      if (is_wall || (y < 2 && (residue >> (4 * y + x - left) & 1) != 0))
        board.set({x, y}, blocks::Block::garbage);
    }
  }
  return board;
}

}  // namespace

std::span<const Drill> drills() { return all_drills; }

const Drill* find_drill(std::string_view name) {
  for (const Drill& drill : all_drills) {
    if (drill.name == name) return &drill;
  }
  return nullptr;
}

std::vector<Shape> shapes_of(const Drill& drill) {
  std::vector<Shape> shapes;
  for (const std::string_view picture : drill.pictures) {
    if (picture.empty() || drill.kind != Kind::opener) continue;
    Shape shape = shape_in(board_in(picture));
    for (int spin = 0; spin < drill.spins; ++spin) {
      blocks::Board board = shape.picture();
      board.remove_rows(board.full_rows());
      shape.add(play::best_t_spin(board, blocks::default_rules)->piece);
    }
    shapes.push_back(shape);
    shapes.push_back(mirrored(shape));
  }
  return shapes;
}

Dealer::Dealer(const Drill& drill, std::vector<Shape> shapes, std::uint64_t seed, bool insists,
               Supply supply)
    : drill_(drill),
      shapes_(std::move(shapes)),
      supply_(std::move(supply)),
      random_(seed),
      deals_left_(insists || drill.kind != Kind::opener ? most_deals : 1) {}

void Dealer::add_bag(unsigned types) {
  std::vector<blocks::PieceType> bag;
  for (const blocks::PieceType type : blocks::all_piece_types) {
    if ((types & bot::pc::set_of(type)) != 0) bag.push_back(type);
  }
  random_.shuffle(bag);
  std::vector<blocks::PieceType>& script = task_.puzzle.position.script;
  script.insert(script.end(), bag.begin(), bag.end());
}

/// Each bag has one of every type that is still wanted, and a whole bag follows them.
void Dealer::deal_shape() {
  random_.shuffle(shapes_);
  task_.shapes = shapes_;
  blocks::Setup& position = task_.puzzle.position;
  position.board = shapes_.front().base;
  position.board->remove_rows(position.board->full_rows());
  std::vector<unsigned> bags{drill_.spare ? bot::pc::set_of(*drill_.spare) : 0};
  // If no deal could build the one shape, its pieces come in their own order.
  const bool is_last_resort = deals_left_ == 0 && guide_ && shapes_.size() == 1;
  for (const Shape::Part& part : shapes_.front().parts) {
    const unsigned type = bot::pc::set_of(part.type);
    const auto bag = std::find_if(bags.begin(), bags.end(),
                                  [type](unsigned types) { return (types & type) == 0; });
    (bag == bags.end() ? bags.emplace_back() : *bag) |= type;
    if (is_last_resort) position.script.push_back(part.type);
  }
  if (!is_last_resort && !supply_.queues.empty()) {
    position.script = random_.pick(supply_.queues);
  } else if (!is_last_resort) {
    for (const unsigned bag : bags) add_bag(bag);
  }
  add_bag();
  if (!drill_.ends_in_perfect_clear) return;
  task_.puzzle.goal.perfect_clear = true;
  position.script.resize(perfect_clear_queue);
}

void Dealer::deal() {
  --deals_left_;
  task_ = {{{.rules = puzzle_rules(drill_.kind != Kind::finesse && supply_.uses_hold),
             .board = blocks::Board(),
             .then_bags = false}}};
  auto& [position, goal, solution] = task_.puzzle;
  position.rules.half_turns = true;
  if (drill_.kind == Kind::opener) {
    deal_shape();
  } else {
    for (int bag = 0; bag < 4; ++bag) add_bag();
  }
  if (drill_.kind == Kind::second_perfect_clear) {
    // Ten pieces have gone: one bag, and three of the next.
    position.held = position.script[3];
    position.script = {position.script.begin() + 4, position.script.begin() + 14};
    goal.perfect_clear = true;
  } else if (drill_.kind == Kind::four_wide) {
    position.board = four_wide_board(random_);
    position.script.resize(four_wide_combo + 1);
    goal.combo = four_wide_combo;
  } else if (drill_.kind == Kind::downstack) {
    for (int hole = random_.below(blocks::flat_width); goal.dig < downstack_rows; ++goal.dig)
      position.board->raise_garbage(hole = (hole + random_.between(1, blocks::flat_width - 1)) %
                                           blocks::flat_width);
  } else if (drill_.kind == Kind::finesse) {
    position.script.resize(blocks::piece_type_count);
    Shape& shape = task_.shapes.emplace_back();
    for (const blocks::PieceType type : position.script)
      shape.add(tidy_drop(shape.picture(), type, random_));
  }
  guide_.emplace(task_, blocks::Game(position), std::span<const bot::Placement>());
}

bool Dealer::run() {
  if (!guide_) deal();
  if (guide_->work()) return false;
  auto& [position, goal, solution] = task_.puzzle;
  if (!is_possible() && deals_left_ > 0) {
    deal();
    return false;
  }
  if (drill_.ends_in_perfect_clear && is_possible()) {
    // A shape that is built right must never end in failure, so the second bag has to suit it.
    blocks::Game game(position);
    for (const blocks::Piece& piece : guide_->plan()) play::play_piece(game, piece);
    const Task rest{task_.puzzle};
    Guide ending(rest, game, {});
    while (ending.work()) {
    }
    if (ending.plan().empty()) {
      position.script.resize(blocks::piece_type_count);
      add_bag();
      position.script.resize(perfect_clear_queue);
      return false;
    }
  }
  if (task_.shapes.empty()) solution = guide_->plan();
  if (drill_.kind == Kind::downstack)
    position.script.resize(
        std::min(position.script.size(), solution.size() + downstack_spare_pieces));
  return true;
}

}  // namespace tsumeru::teach
