#include "interop/front_end.h"

#include <utility>

#include "base/strings.h"
#include "blocks/moves.h"
#include "bot/route.h"
#include "interop/hold.h"
#include "interop/piece_json.h"

namespace tsumeru::interop {
namespace {

/// Each may need a search for its route.
constexpr std::size_t most_moves_tried = 20;

Result<std::vector<bot::Placement>> placements_in(const Json& moves) {
  if (!moves.is_array())
    return fail({"\"moves\" must be a list", "「moves」にはリストを指定してください"});
  std::vector<bot::Placement> placements;
  for (std::size_t index = 0; index < std::min(moves.size(), most_moves_tried); ++index) {
    const Result<blocks::Piece> piece = piece_from_json(member(moves[index], "location"));
    if (!piece) return piece.error();
    const Result<blocks::Spin> spin = spin_from_json(member(moves[index], "spin"));
    placements.push_back({*piece, spin ? *spin : blocks::Spin::none});
  }
  return placements;
}

std::optional<bot::Move> move_to(const bot::Placement& wanted, const blocks::Snapshot& now) {
  const bool holds = wanted.piece.type != now.active->type;
  const std::optional<blocks::PieceType> brought =
      now.held || now.next().empty() ? now.held : now.next().front();
  if (!now.board.fits(wanted.piece) || (holds && (!now.can_hold || brought != wanted.piece.type)))
    return std::nullopt;
  const blocks::Piece start =
      holds ? blocks::spawn_of(now.board, wanted.piece.type, now.rules.rotation) : *now.active;
  // The room's rules may count spins otherwise than the program does.
  for (const auto spin :
       {wanted.spin, blocks::Spin::none, blocks::Spin::full, blocks::Spin::mini}) {
    const bot::Placement placement{wanted.piece, spin};
    auto route = bot::route_to(now.board, start, placement, now.rules,
                               bot::gravity_of(now.rules, now.stats.level));
    if (!route) continue;
    if (holds) route->commands.insert(route->commands.begin(), blocks::Command::hold);
    return bot::Move{holds, placement, std::move(route->commands)};
  }
  return std::nullopt;
}

}  // namespace

Status FrontEnd::receive(std::string_view line) {
  if (trim(line).empty()) return Done{};
  const Result<Json> message = parse_json(line);
  if (!message) {
    return fail({"it wrote \"{}\", which isn't JSON", "JSON ではない「{}」を出力しました"},
                excerpt(line));
  }
  const std::optional<std::string_view> type = as_string(member(*message, "type"));
  if (type == "error") {
    return fail({"it reports an error: {}", "エラーを報告しました: {}"},
                excerpt(as_string(member(*message, "reason")).value_or(""), 100));
  }
  if (type == "info" && !is_ready_) lines_.emplace_back(R"({"type":"rules"})");
  if (type == "ready") is_ready_ = true;
  // An answer to an earlier question is of no use.
  if (type != "suggestion" || unanswered_ == 0 || --unanswered_ > 0 || !is_asked_) return Done{};
  Result<std::vector<bot::Placement>> placements = placements_in(member(*message, "moves"));
  if (!placements) return placements.error();
  suggested_ = *std::move(placements);
  return Done{};
}

std::vector<std::string> FrontEnd::take_lines() { return std::exchange(lines_, {}); }

void FrontEnd::show(const blocks::Snapshot& position) {
  Belief next{position.board, {position.active->type}, position.held};
  next.queue.insert(next.queue.end(), position.next().begin(), position.next().end());
  if (!go_on(next)) {
    if (belief_) lines_.emplace_back(R"({"type":"stop"})");
    start(position);
  }
  belief_ = std::move(next);
  is_asked_ = false;
  suggested_.reset();
  played_.reset();
}

void FrontEnd::start(const blocks::Snapshot& position) {
  Json rows = Json::array();
  for (int y = 0; y < blocks::board_height; ++y) {
    Json& row = rows.emplace_back();
    for (int x = 0; x < blocks::flat_width; ++x)
      row.push_back(position.board.is_solid({x, y}) ? Json("G") : Json());
  }
  Json queue = Json::array({to_json(position.active->type)});
  for (const blocks::PieceType type : position.next()) queue.push_back(to_json(type));
  lines_.push_back(to_text({{"type", "start"},
                            {"hold", position.held ? to_json(*position.held) : Json()},
                            {"queue", queue},
                            {"combo", position.chain.clears_in_a_row},
                            {"back_to_back", position.chain.after_hard_clear},
                            {"board", rows}}));
}

bool FrontEnd::go_on(const Belief& next) {
  if (!played_) return false;
  auto [board, queue, held] = *belief_;
  board.place(played_->piece);
  board.remove_rows(board.full_rows());
  if (!take_piece(played_->piece.type, queue, held)) return false;
  if (board != next.board || held != next.held || queue.size() > next.queue.size() ||
      !std::equal(queue.begin(), queue.end(), next.queue.begin()))
    return false;

  lines_.push_back(fmt::format(R"({{"type":"play","move":{{"location":{},"spin":"{}"}}}})",
                               to_text(to_json(played_->piece)), name_of(played_->spin)));
  for (std::size_t index = queue.size(); index < next.queue.size(); ++index) {
    lines_.push_back(
        fmt::format(R"({{"type":"new_piece","piece":"{}"}})", letter_of(next.queue[index])));
  }
  return true;
}

void FrontEnd::ask() {
  if (std::exchange(is_asked_, true)) return;
  ++unanswered_;
  lines_.emplace_back(R"({"type":"suggest"})");
}

std::optional<bot::Move> FrontEnd::take_move(const blocks::Snapshot& now) {
  if (!suggested_) return std::nullopt;
  const std::vector<bot::Placement> suggested = *std::exchange(suggested_, std::nullopt);
  for (const bot::Placement& placement : suggested) {
    std::optional<bot::Move> move = move_to(placement, now);
    if (!move) continue;
    played_ = placement;
    return move;
  }
  return bot::Move{.placement = {*now.active}};
}

void FrontEnd::quit() { lines_.emplace_back(R"({"type":"quit"})"); }

}  // namespace tsumeru::interop
