#include "base/json.h"
#include "cli/commands.h"
#include "native/files.h"
#include "play/replay_file.h"

namespace tsumeru::cli {
namespace {

Json tally_json(const play::Tally& tally) {
  return {{"score", tally.score}, {"lines", tally.lines}, {"pieces", tally.pieces}};
}

std::string tally_words(const play::Tally& tally) {
  return fmt::format("score {}, lines {}, pieces {}", tally.score, tally.lines, tally.pieces);
}

void print_verdict_json(const play::Replay& replay, const play::Verdict& verdict) {
  Json json = tally_json(verdict.tallies.front());
  json["ok"] = verdict.ok;
  json["mode"] = replay.mode;
  json["time_ms"] = to_millis(std::max<Micros>(0, replay.tracks.front().end));
  if (verdict.tallies.size() > 1) json["opponent"] = tally_json(verdict.tallies.back());
  fmt::print("{}\n", to_text(json));
}

void print_verdict(const play::Replay& replay, const play::Verdict& verdict) {
  fmt::print("It plays out {}.\n", verdict.ok ? "as recorded" : "differently from its record");
  for (std::size_t index = 0; index < replay.tracks.size(); ++index) {
    const play::Tally& claimed = replay.tracks[index].claimed;
    fmt::print("{:<10}{}\n", index == 0 ? "Player" : "Opponent",
               tally_words(verdict.tallies[index]));
    if (verdict.tallies[index] != claimed) fmt::print("  claimed {}\n", tally_words(claimed));
  }
}

int verify_replay(const std::string& path, const Common& common) {
  const Result<std::string> bytes = native::read_file(path, play::most_replay_bytes);
  if (!bytes) return report(path, bytes.error());
  const Result<play::Replay> replay = play::decode_replay(*bytes);
  if (!replay) return report(path, replay.error());
  const play::Verdict verdict = play::verify(*replay);
  (common.json ? print_verdict_json : print_verdict)(*replay, verdict);
  return verdict.ok ? done : answer_is_no;
}

}  // namespace

void add_replay(Command& program, const Common& common) {
  const auto path = std::make_shared<std::string>();
  Command verify = program.subcommand("replay", "Work with replay files")
                       .subcommand("verify", "Play a replay and check the result that it claims");
  verify.text("FILE", *path, "The replay, or - for standard input").required();
  verify.on_run([path, &common] { return verify_replay(*path, common); });
}

}  // namespace tsumeru::cli
