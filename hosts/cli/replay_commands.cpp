#include "cli/answers.h"
#include "cli/commands.h"
#include "native/files.h"
#include "play/leaderboards.h"
#include "play/replay_file.h"

namespace tsumeru::cli {
namespace {

Json claim_json(const play::Claim& claim) {
  return {{"score", claim.score}, {"lines", claim.lines}, {"pieces", claim.pieces}};
}

std::string claim_words(const play::Claim& claim) {
  return fmt::format("score {}, lines {}, pieces {}", claim.score, claim.lines, claim.pieces);
}

struct VerifyOptions {
  std::string path;
  std::string board;
};

/// The leaderboard that would rank it.
Result<std::string> ranking_board(const play::Replay& replay,
                                  std::optional<play::Leaderboard> board) {
  if (!board) board = play::board_of(replay);
  if (!board)
    return fail(
        {"no leaderboard has its mode and rules", "このモードとルールのランキングはありません"});
  const Result<play::RankedGame> ranked = play::judge(replay, *board);
  if (!ranked) return ranked.error();
  return board->name();
}

void print_verdict_json(const play::Replay& replay, const play::Verdict& verdict, const Status& fit,
                        const Result<std::string>& board) {
  Json json = claim_json(verdict.claims.front());
  json["ok"] = verdict.ok && fit;
  json["board"] = board ? Json(*board) : Json();
  if (!board) json["unranked"] = (fit ? board.error() : fit.error()).cause.english();
  json["mode"] = replay.mode;
  json["time_ms"] = to_millis(std::max<Micros>(0, elapsed_at(replay, replay.tracks.front().end)));
  if (verdict.claims.size() > 1) json["opponent"] = claim_json(verdict.claims.back());
  print_json(json);
}

void print_verdict(const play::Replay& replay, const play::Verdict& verdict, const Status& fit) {
  fmt::print("It plays out {}.\n", verdict.ok ? "as recorded" : "differently from its record");
  for (std::size_t index = 0; index < replay.tracks.size(); ++index) {
    const play::Claim& claimed = replay.tracks[index].claimed;
    fmt::print("{:<10}{}\n", index == 0 ? "Player" : "Opponent",
               claim_words(verdict.claims[index]));
    if (verdict.claims[index] != claimed) fmt::print("  claimed {}\n", claim_words(claimed));
  }
  if (!fit) fmt::print("Refused   {}\n", fit.error().cause.english());
}

int verify_replay(const VerifyOptions& options, const Common& common) {
  const std::optional<play::Leaderboard> asked = play::find_board(options.board);
  if (!asked && !options.board.empty()) {
    return report("--board",
                  fail({"there is no such leaderboard; names look like sprint or sprint-20",
                        "そのランキングはありません。名前は sprint や sprint-20 の形です"}));
  }
  const std::string& path = options.path;
  const Result<std::string> bytes = native::read_file(path, play::most_replay_bytes);
  if (!bytes) return report(path, bytes.error());
  const Result<play::Replay> replay = play::decode_replay(*bytes);
  if (!replay) return report(path, replay.error());
  const play::Verdict verdict = play::verify(*replay);
  const Result<std::string> board = ranking_board(*replay, asked);
  const Status fit = asked && !board ? Status(board.error()) : play::check_label(*replay);
  common.json ? print_verdict_json(*replay, verdict, fit, board)
              : print_verdict(*replay, verdict, fit);
  return verdict.ok && fit ? done : answer_is_no;
}

}  // namespace

void add_replay(Command& program, const Common& common) {
  const auto options = std::make_shared<VerifyOptions>();
  Command verify = program.subcommand("replay", "Check replay files")
                       .subcommand("verify", "Play a replay and check the result that it claims");
  verify.text("FILE", options->path, "The replay, or - for standard input").required();
  verify
      .text("--board", options->board,
            "Also check that this leaderboard, such as sprint, would rank it")
      .shown_as("NAME");
  verify.on_run([options, &common] { return verify_replay(*options, common); });
}

}  // namespace tsumeru::cli
