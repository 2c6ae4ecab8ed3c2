#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "audio/output.h"
#include "base/text.h"
#include "gfx/frame.h"
#include "store/entry.h"
#include "ui/input.h"
#include "ui/widget.h"

// All that passes between the app and a host. The app never calls its host: it makes requests,
// which the host carries out in order and answers with a `Reply` each.

namespace tsumeru::app {

/// The flags of the program or the query of the page, as they were written. Empty if not given.
struct Options {
  std::string mode;
  std::string seed;
  std::string stage;
  std::string lang;
  /// `--kiosk`.
  bool booth = false;
  bool embed = false;
  /// The page's whole query, percent-decoded and without its "?". It may name more than these.
  std::string query;
};

/// The local clock's offset before a change of clocks.
struct EarlierOffset {
  std::int64_t until_unix_ms;
  int minutes;
};

/// The calendar, as of the moment that this is passed.
struct WallClock {
  std::int64_t unix_ms = 0;
  int utc_offset_minutes = 0;  ///< 540 in Japan.
  /// The changes of clocks since 2020, the earliest first.
  std::vector<EarlierOffset> earlier_offsets;
};

struct Launch {
  Options options;
  bool is_browser = false;
  /// The main pointer is a finger.
  bool is_touch_device = false;
  bool prefers_reduced_motion = false;
  Language system_language = Language::english;
  /// The page's address without its query, for links; empty on the desktop.
  std::string page_url;
  /// Fresh random bits.
  std::uint64_t entropy = 0;
  WallClock clock;
  ui::Viewport viewport;
  /// The clipboard takes an `ExportPicture`.
  bool copies_pictures = false;
  /// The address of the one server that a page may use, or of the one that the desktop was given.
  /// It ends in a slash, or is empty.
  std::string server;
  /// The host has speech, though it may lack a voice for one language or both.
  bool speaks = false;
};

// Requests to the store. A key is names of [a-z0-9_-] joined by '/', such as "settings/handling".

/// Replies with the entry, or with none if there is no such key.
struct Load {
  std::string key;
};
/// Replies with every entry whose key starts with `prefix`, which is empty or ends in '/'.
/// They are in the order of their keys.
struct LoadAll {
  std::string prefix;
  bool keys_only = false;
  /// A larger entry isn't read, and comes with no bytes.
  std::size_t most_bytes = SIZE_MAX;
};
struct Expectation {
  std::string key;
  /// What the key must hold. Empty for no entry at all; nothing for any entry.
  std::optional<std::string> bytes;
};

/// It is done wholly or not at all, even through a crash, and is durable before the reply. Unless
/// every expectation holds at that moment, across tabs and processes, it fails with `conflict`.
struct Save {
  std::vector<store::Entry> entries;
  std::vector<std::string> removals;
  std::vector<Expectation> expectations;
};
struct Remove {
  std::string key;
};
/// Moves a damaged entry to a new key under "damaged/", where it is kept but never read.
struct SetAside {
  std::string key;
};

// Requests for the user's own files. A reply's entry has the file's name as its key.

/// Browser only: opens the file picker.
struct PickFile {
  enum class From : std::uint8_t { files, photos, camera };
  std::size_t most_bytes;
  From from = From::files;
};
/// Desktop only, for the app's own picker. Replies with `text` as the folder's full path and an
/// entry without bytes for each visible name in it, folders ending in '/'. An empty path is the
/// folder that exports go to.
struct ListFolder {
  std::string path;
};
/// Desktop only.
struct ReadFile {
  std::string path;
  std::size_t most_bytes;
};
/// A download, or a file in the downloads folder that replaces none. `text` says where it went.
struct ExportFile {
  std::string name;
  std::string bytes;
};

/// Draws the frame off screen as a PNG, which is exported as a file would be, or copied.
struct ExportPicture {
  /// It defines all of its sprites, whose ids have nothing to do with those of the screen.
  gfx::Frame frame;
  int width;
  int height;
  /// Empty for the clipboard, which a browser opens only during a key press or a click.
  std::string name;
};

/// Replies in `text` with one of the files that cmake/assets.cmake lists, such as
/// "music/zen.score". A page may have to fetch it, so later requests don't wait for this one.
struct LoadAsset {
  std::string name;
};

struct CopyText {
  std::string text;
};
/// Replies in `text`.
struct ReadClipboard {};
/// Replies with UTF-8 in `text` and the name that it was read by in `encoding`, or else with
/// `is_unsure`. Bytes that aren't in that encoding become U+FFFD. A workbook or an Anki package
/// gives its rows as tab-separated text, or fails with a `cause`.
struct DecodeText {
  std::string bytes;
  std::string encoding;  ///< Such as "Shift_JIS". If empty, the host's library tells it.
};
/// A JPEG, PNG or WebP whose size the app has checked. Replies in `picture`, the right way up and
/// scaled down smoothly if need be.
struct DecodePicture {
  std::string bytes;
  int longest_side;
};
/// Cuts short what is being said; an empty text does only that. It fails if there is no voice for
/// the language. The reply doesn't wait for the speech, nor do later requests wait for the reply.
struct Speak {
  std::string text;
  Language language;
};
/// Runs `teach::run_survey` away from the frames, and replies with each of its reports as the
/// one entry's bytes. It first cancels the survey that is running; an empty question does only
/// that. Later requests don't wait for it.
struct RunSurvey {
  std::string question;
};
struct SetFullScreen {
  bool on;
};
/// Ends the program, after the requests before it. A browser leaves full screen and the booth.
struct Quit {};

// Requests to a server. Later requests don't wait for them.

/// Replies with the HTTP `status`, the body as the one entry's bytes, and in `text` the server's
/// address in its usual form. A failure means that there was no answer.
struct CallServer {
  std::string server;
  std::string method;
  /// From "/api", with its query.
  std::string path;
  /// For `Authorization: Bearer`, unless it is empty.
  std::string token;
  std::string body;
};

/// Works the app's one WebSocket, in the order of these fields. It has no reply.
struct UseSocket {
  /// One binary frame, unless it is empty.
  std::string send;
  bool closes = false;
  /// The path of a new socket, unless it is empty. Its events carry `number`.
  std::string open;
  std::string server;
  std::uint32_t number = 0;
};

struct Request {
  std::uint32_t id;
  std::variant<Load, LoadAll, Save, Remove, SetAside, PickFile, ListFolder, ReadFile, ExportFile,
               CopyText, ReadClipboard, DecodeText, DecodePicture, SetFullScreen, Quit,
               ExportPicture, LoadAsset, CallServer, UseSocket, Speak, RunSurvey>
      what;
};

enum class Failure : std::uint8_t {
  none,
  cancelled,
  no_space,
  too_large,
  unreadable,
  other,
  conflict
};

struct Reply {
  std::uint32_t id = 0;
  Failure failure = Failure::none;
  /// The answer, or after a failure the system's own words for it.
  std::string text;
  std::vector<store::Entry> entries;
  gfx::Bitmap picture;
  std::string encoding;
  /// The library could not tell the encoding.
  bool is_unsure = false;
  int status = 0;
  /// After a failure, the reason for the player, if the host has one.
  Message cause;
  /// Another reply to the same request will follow.
  bool is_partial = false;
};

/// The window or tab gained or lost the keyboard, or was hidden.
struct FocusChanged {
  bool has_focus;
};
/// The window needs drawing again. With `sprites_lost`, all sprites must be defined anew.
struct Exposed {
  bool sprites_lost = false;
};
/// Text pasted or dropped outside a native text field.
struct Pasted {
  std::string text;
};
/// What an IME or a phone's keyboard is composing; empty when that ends. What it commits then
/// comes as one `ui::TextInput`.
struct Composing {
  std::string text;
};
/// A file dropped on the window. Past `largest_dropped_file` its bytes are left out.
struct FileDropped {
  std::string name;
  std::string bytes;
  bool is_too_large = false;
};
inline constexpr std::size_t largest_dropped_file = std::size_t{128} << 20;
/// The player went through the browser's history, to an entry that holds this query.
struct Navigated {
  /// Negative for Back.
  int steps;
  std::string query;
};

struct SocketEvent {
  enum class What : std::uint8_t { opened, frame, closed };
  std::uint32_t number = 0;
  What what = What::closed;
  std::string frame;
};

/// The program or page is about to end: the app's next output holds its last saves.
struct Closing {};

using HostEvent =
    std::variant<ui::KeyInput, ui::TextInput, ui::PointerInput, ui::WheelInput, ui::PadConnected,
                 ui::PadDisconnected, ui::PadButtonInput, ui::PadAxisInput, ui::WidgetFocused,
                 ui::WidgetActivated, ui::WidgetEdited, ui::Viewport, WallClock, FocusChanged,
                 Exposed, Pasted, FileDropped, Closing, Reply, Navigated, SocketEvent, Composing>;

/// What the app has for its host since it was last asked.
struct Output {
  /// If not, the picture and all below it up to `language` are as before.
  bool has_new_frame = false;
  gfx::Frame frame;
  /// In reading order.
  std::vector<ui::Widget> widgets;
  /// The id of the widget with the focus.
  std::string focus;
  /// The query of each open screen that has an entry in a browser's history, the one in view last.
  /// A browser makes its history match, also after a `Navigated` that changed nothing. It is empty
  /// in an embedded game.
  std::vector<std::string> trail;
  Language language = Language::english;

  /// A host plays every one, even an empty one; see docs/music.md.
  audio::Output audio;
  /// For a screen reader to say.
  std::vector<std::string> announcements;
  std::vector<Request> requests;
};

}  // namespace tsumeru::app
