#include "interop/bot_protocol.h"

#include "base/strings.h"
#include "bot/search.h"
#include "interop/hold.h"
#include "interop/piece_json.h"

namespace tsumeru::interop {
namespace {

using blocks::PieceType;
using Table = BotProtocol::Table;

/// Far past where a longer combo sends more.
constexpr int longest_combo = 1000;

Result<PieceType> read_piece_letter(const Json& json, std::string_view key) {
  if (const std::optional<PieceType> type = piece_type_in(json)) return *type;
  return fail({"a piece in \"{}\" must be I, O, T, L, J, S or Z",
               "「{}」のピースは I、O、T、L、J、S、Z のどれかにしてください"},
              key);
}

Status add_to_queue(Table& table, const Json& letter, std::string_view key) {
  if (table.queue.size() == most_queued_pieces) {
    return fail({"the queue holds at most {} pieces", "ネクストに入るピースは{}個までです"},
                most_queued_pieces);
  }
  const auto type = read_piece_letter(letter, key);
  if (!type) return type.error();
  table.queue.push_back(*type);
  return Done{};
}

/// Rows from the bottom up.
Status read_cell_rows(const Json& rows, blocks::Board& board) {
  const Error misshapen =
      fail({"\"board\" must be up to 40 rows of 10 cells, each null or a letter",
            "「board」は10マスの行を40行まで並べ、各マスを null か文字にしてください"});
  if (!rows.is_array() || rows.size() > blocks::board_height) return misshapen;
  for (int y = 0; y < static_cast<int>(rows.size()); ++y) {
    if (!rows[y].is_array() || rows[y].size() != blocks::flat_width) return misshapen;
    for (int x = 0; x < blocks::flat_width; ++x) {
      if (rows[y][x].is_null()) continue;
      if (!rows[y][x].is_string()) return misshapen;
      board.set({x, y}, blocks::Block::garbage);
    }
  }
  return Done{};
}

Result<Table> read_start(const Json& message) {
  Table table;
  if (const auto read = read_cell_rows(member(message, "board"), table.board); !read)
    return read.error();
  const Json& queue = member(message, "queue");
  if (!queue.is_array()) {
    return fail(
        {"\"queue\" must be a list of pieces", "「queue」にはピースのリストを指定してください"});
  }
  for (const Json& letter : queue) {
    if (const auto added = add_to_queue(table, letter, "queue"); !added) return added.error();
  }
  if (const Json& letter = member(message, "hold"); !letter.is_null()) {
    const auto held = read_piece_letter(letter, "hold");
    if (!held) return held.error();
    table.held = *held;
  }
  const std::int64_t combo = as_integer(member(message, "combo"), 0).value_or(0);
  table.chain = {static_cast<int>(std::min<std::int64_t>(combo, longest_combo)),
                 as_bool(member(message, "back_to_back")).value_or(false)};
  return table;
}

Status play_on_table(Table& table, const Json& move) {
  const auto piece = piece_from_json(member(move, "location"));
  if (!piece) return piece.error();
  const auto spin = spin_from_json(member(move, "spin"));
  if (!spin) return spin.error();
  if (!table.board.fits(*piece))
    return fail({"the piece doesn't fit there", "その位置にはピースを置けません"});
  if (!take_piece(piece->type, table.queue, table.held)) {
    return fail({"{} is neither the next piece nor the one that a hold brings",
                 "{}は次のピースでも、ホールドで出るピースでもありません"},
                letter_of(piece->type));
  }
  table.board.place(*piece);
  const blocks::RowSet rows = table.board.full_rows();
  table.board.remove_rows(rows);
  table.chain.add_lock(std::popcount(rows), *spin, table.board.empty());
  return Done{};
}

blocks::Snapshot snapshot_of_table(const Table& table) {
  blocks::Snapshot snapshot{
      .board = table.board, .held = table.held, .can_hold = true, .chain = table.chain};
  if (table.queue.empty()) return snapshot;
  snapshot.active = bot::game_spawn(bot::bits_of(table.board), table.queue[0]);
  snapshot.preview_count =
      std::min(static_cast<int>(table.queue.size()) - 1, blocks::most_previews);
  std::copy_n(table.queue.begin() + 1, snapshot.preview_count, snapshot.previews.begin());
  return snapshot;
}

Json suggestion_for(const Table& table, int nodes) {
  bot::Search search(snapshot_of_table(table), {.nodes = nodes, .has_opponent = true});
  search.run();
  Json moves = Json::array();
  if (const auto move = search.best_move()) {
    moves.push_back(
        {{"location", to_json(move->placement.piece)}, {"spin", name_of(move->placement.spin)}});
  }
  return {{"type", "suggestion"},
          {"moves", moves},
          {"move_info", {{"nodes", search.nodes()}, {"depth", search.depth()}}}};
}

Result<std::string> no_reply_unless_failed(const Status& status) {
  if (!status) return status.error();
  return std::string();
}

}  // namespace

std::string BotProtocol::greeting(std::string_view version) {
  return to_text({{"type", "info"},
                  {"name", "Tsumeru"},
                  {"version", version},
                  {"author", "The Tsumeru project"},
                  {"features", Json::array()}});
}

Result<std::string> BotProtocol::receive(std::string_view line) {
  if (line.size() > most_message_bytes) {
    return fail({"a message may be at most {} bytes long", "メッセージは{}バイトまでです"},
                most_message_bytes);
  }
  if (trim(without_bom(line)).empty()) return std::string();
  const auto message = parse_json(line);
  if (!message) return message.error();
  const auto type = as_string(member(*message, "type"));
  if (!type)
    return fail({"a message must be an object with a \"type\"",
                 "メッセージは「type」を持つオブジェクトにしてください"});

  if (type == "rules") return to_text({{"type", "ready"}});
  if (type == "start") {
    const auto table = read_start(*message);
    if (!table) return table.error();
    table_ = *table;
  }
  if (type == "stop") table_.reset();
  if (type == "quit") has_quit_ = true;
  if (type != "suggest" && type != "play" && type != "new_piece") return std::string();

  if (!table_)
    return fail({"\"{}\" needs a \"start\" before it", "「{}」の前に「start」が必要です"}, *type);
  if (type == "suggest") return to_text(suggestion_for(*table_, nodes_));
  if (type == "play")
    return no_reply_unless_failed(play_on_table(*table_, member(*message, "move")));
  return no_reply_unless_failed(add_to_queue(*table_, member(*message, "piece"), "piece"));
}

}  // namespace tsumeru::interop
