#include "play/replay_file.h"

#include <cassert>

#include "base/hash.h"
#include "base/utf8.h"
#include "play/replay_log.h"
#include "play/setup_bytes.h"

namespace tsumeru::play {
namespace {

// The envelope is the same in every version, so that damage is never mistaken for a newer one:
// the signature, the file's size, the body, and a CRC-32 of all that.
constexpr std::string_view signature = "\x89TSR";
constexpr std::size_t word_bytes = 4;
constexpr std::size_t envelope_bytes = signature.size() + 2 * word_bytes;

constexpr std::size_t most_tracks = 16;
constexpr std::size_t most_name_bytes = 100;
constexpr std::size_t most_word_bytes = 1000;
constexpr std::size_t most_dealt_words = 500'000;
constexpr std::int64_t latest_date_ms = 100'000'000'000'000;

std::string little_endian(std::size_t word) {
  std::string bytes;
  for (; bytes.size() < word_bytes; word >>= 8) bytes += static_cast<char>(word);
  return bytes;
}

std::string seal(const std::string& body) {
  const std::string file =
      std::string(signature) + little_endian(body.size() + envelope_bytes) + body;
  return file + little_endian(crc32(file));
}

Result<std::string_view> unseal(std::string_view file) {
  if (file.empty()) return fail({"the file is empty", "ファイルが空です"});
  if (!file.starts_with(signature) && !signature.starts_with(file)) {
    return fail({"it is not a Tsumeru replay", "Tsumeruのリプレイではありません"});
  }
  if (file.size() > most_replay_bytes) {
    return fail({"a replay is at most {} MB", "リプレイは{} MBまでです"}, most_replay_bytes >> 20);
  }
  if (file.size() < envelope_bytes ||
      file.substr(signature.size(), word_bytes) != little_endian(file.size())) {
    return fail({"the replay is cut off or damaged: its length is wrong",
                 "リプレイが途中で切れているか、壊れています(長さが合いません)"});
  }
  if (!file.ends_with(little_endian(crc32(file.substr(0, file.size() - word_bytes))))) {
    return fail({"the replay is damaged: its checksum is wrong",
                 "リプレイが壊れています(チェックサムが合いません)"});
  }
  return file.substr(signature.size() + word_bytes, file.size() - envelope_bytes);
}

Micros read_duration(ByteReader& in, Micros longest) {
  return millis(static_cast<std::int64_t>(in.count(to_millis(longest), {"24 hours", "24時間"})));
}

std::string read_text(ByteReader& in, std::size_t most_bytes, const Text& limit) {
  const std::string_view text = in.bytes(in.count(most_bytes, limit));
  in.require(utf8::is_valid(text));
  return std::string(text);
}

std::string read_name(ByteReader& in) {
  return read_text(in, most_name_bytes, {"100 bytes for a name", "名前100バイト"});
}

void write_dealt_words(ByteWriter& out, const std::vector<DealtWord>& words, Micros time) {
  out.number(words.size());
  for (const DealtWord& word : words) {
    out.number(to_millis(word.time - time));
    out.number(word.key);
    out.text(word.text);
    time = word.time;
  }
}

std::vector<DealtWord> read_dealt_words(ByteReader& in, Micros time) {
  const std::size_t count = in.count(most_dealt_words, {"500,000 words", "単語50万個"});
  std::vector<DealtWord> words(in.require(count <= in.bytes_left()) ? count : 0);
  for (DealtWord& word : words) {
    time += read_duration(in, longest_replay - time);
    word = {time, in.up_to(Key::hold),
            read_text(in, most_word_bytes, {"1,000 bytes for a word", "1単語1,000バイト"})};
  }
  return words;
}

void write_claim(ByteWriter& out, const Claim& claim) {
  out.number(claim.score);
  out.number(claim.lines);
  out.number(claim.pieces);
  out.number(claim.outcome);
  out.number(claim.board_hash);
}

Claim read_claim(ByteReader& in) {
  return {in.up_to<std::int64_t>(INT64_MAX), in.up_to(INT32_MAX), in.up_to(INT32_MAX),
          in.up_to(blocks::Outcome::pushed_out), in.up_to(UINT32_MAX)};
}

void write_track(ByteWriter& out, const Track& track, int version) {
  const Micros start = -track.setup.lead_in;
  out.text(track.name);
  write_setup(out, track.setup, version);
  out.number(to_millis(track.end - start));
  write_claim(out, track.claimed);
  write_log(out, track.log, start);
  write_dealt_words(out, track.words, start);
}

Result<Track> read_track(ByteReader& in, int version, int revision) {
  Track track{.name = read_name(in)};
  Result<blocks::Setup> setup = read_setup(in, version, revision);
  if (!setup) return setup.error();
  track.setup = *std::move(setup);
  const Micros start = -track.setup.lead_in;
  track.end = start + read_duration(in, longest_replay - start);
  track.claimed = read_claim(in);
  track.log = read_log(in, start, track.end);
  track.words = read_dealt_words(in, start);
  return track;
}

}  // namespace

std::string encode(const Replay& replay) {
  assert(!replay.tracks.empty() && replay.tracks.size() <= most_tracks);
  int version = replay.tracks.size() > 2 ? 2 : 1;
  for (const Track& track : replay.tracks) version = std::max(version, version_for(track.setup));
  ByteWriter out;
  out.number(version);
  out.number(replay.tracks.front().setup.rules.revision);
  out.text(replay.mode);
  out.number(std::clamp<std::int64_t>(replay.played_at, 0, latest_date_ms));
  out.number(to_millis(std::min(replay.stalled, longest_replay)));
  out.text(replay.extra);
  out.number(replay.tracks.size());
  for (const Track& track : replay.tracks) write_track(out, track, version);
  return seal(out.bytes());
}

Result<Replay> decode_replay(std::string_view bytes) {
  const Result<std::string_view> body = unseal(bytes);
  if (!body) return body.error();
  ByteReader in(*body);
  const int version = in.number(1, INT32_MAX);
  if (version > replay_version) return newer_version(version, replay_version);
  const int revision = in.number(1, INT32_MAX);

  Replay replay{.mode = read_name(in)};
  replay.played_at = in.up_to(latest_date_ms);
  replay.stalled = read_duration(in, longest_replay);
  replay.extra = in.text(most_replay_bytes);
  replay.tracks.resize(in.number<std::size_t>(1, most_tracks));
  for (Track& track : replay.tracks) {
    Result<Track> read = read_track(in, version, revision);
    if (!read) return read.error();
    track = *std::move(read);
  }
  if (in.require(in.bytes_left() == 0)) return replay;
  if (in.passed_limit().empty())
    return fail(
        {"the replay holds a value that is impossible", "リプレイに、ありえない値があります"});
  return fail({"the replay is past its limit of {}", "リプレイが上限({})を超えています"},
              in.passed_limit());
}

}  // namespace tsumeru::play
