#include "app/parts/list_row.h"
#include "app/parts/replay/sharing.h"
#include "app/shell/online/screens.h"
#include "play/replay_file.h"

namespace tsumeru::app {
namespace {

constexpr int entries_a_page = 20;

Message title_of_board(const play::Leaderboard& board) {
  if (board.day) return {daily_title, board.mode->title};
  const play::Variant* variant = board.mode->find_variant(board.variant);
  if (variant == nullptr) return board.mode->title;
  return {{"{}, {}", "{} {}"}, board.mode->title, variant->title};
}

class BoardsScreen : public Screen {
 public:
  BoardsScreen(Context& context, const Address& address)
      : Screen(context), boards_(play::daily_boards(play::day_at(app.unix_ms()))) {
    for (const play::Leaderboard& standard : play::standard_boards()) boards_.push_back(standard);
    if (const std::optional<play::Leaderboard> named = play::find_board(address["board"])) {
      chosen_ =
          static_cast<int>(std::find(boards_.begin(), boards_.end(), *named) - boards_.begin());
      if (chosen_ == std::ssize(boards_)) boards_.push_back(*named);
    }
    address["send"].empty() ? fetch(0) : send(std::string(address["send"]));
  }

  Address address() const override { return {{"screen", "boards"}, {"board", board().name()}}; }
  void on_uncovered() override { best_revision_ = -1; }

  void view(ui::View& view) override {
    gfx::Rect body = ui::page(
        view, view.say(boards_title), [this] { on_back(); }, 520);
    std::vector<std::string> titles(boards_.size());
    std::transform(
        boards_.begin(), boards_.end(), titles.begin(),
        [&](const play::Leaderboard& one) { return view.say_message(title_of_board(one)); });
    view.scroll("entries", body, [&](gfx::Rect& column) {
      ui::choice(view, column.cut_top(ui::row_height, ui::gap), "board",
                 view.say({"Game", "ゲーム"}), titles, chosen_, [this](int chosen) {
                   chosen_ = chosen;
                   best_revision_ = -1;
                   fetch(0);
                 });
      view_own_buttons(view, column.cut_top(ui::touch_size, ui::wide_gap));
      view_entries(view, column);
      ui::paragraph(view, column,
                    view.say({"The server has replayed every game here. That proves it legal, not "
                              "that a person played it.",
                              "どのゲームもサーバーが再生して確かめています。ルールどおりであること"
                              "の証明で、人が遊んだことの証明ではありません。"}),
                    gfx::Align::centre);
    });
  }

 private:
  const play::Leaderboard& board() const { return boards_[chosen_]; }

  void view_own_buttons(ui::View& view, const gfx::Rect& row) {
    if (std::exchange(best_revision_, app.saves.revision()) != app.saves.revision()) {
      const store::Record* best = best_on(app, board());
      best_id_ = best != nullptr ? best->id : "";
    }
    const Address game{{"mode", std::string(board().mode->name)},
                       {"variant", std::string(board().variant)},
                       {"daily", board().day ? "1" : ""}};
    ui::button_row(
        view, row, ui::gap,
        {{"play", view.say({"Play", "遊ぶ"}), [this, game] { app.go(game); }, ui::Icon::play, true},
         {.id = "send-best",
          .name = view.say({"Send my best", "ベストを送る"}),
          .on_activate = [this] { send(best_id_); },
          .enabled = !best_id_.empty()}});
  }

  void view_entries(ui::View& view, gfx::Rect& column) {
    if (!page_ || page_->entries.empty()) {
      const Message words =
          page_ ? Text{"Nobody is here yet. Be the first!", "まだ誰もいません。一番乗りしよう!"}
          : !problem_.empty() ? problem_
                              : Text{"Loading…", "読み込み中…"};
      return ui::label(
          view, column.cut_top(2 * ui::tall_row), view.say_message(words),
          {ui::body_text, view.theme.text, gfx::Weight::bold, gfx::Align::centre, true});
    }
    for (const net::api::Entry& entry : page_->entries) view_entry(view, column, entry);
    const auto is_own = [this](const net::api::Entry& entry) { return entry.id == page_->own->id; };
    if (page_->own && std::none_of(page_->entries.begin(), page_->entries.end(), is_own))
      view_entry(view, column, *page_->own);
    if (page_->total <= entries_a_page) return;
    ui::button_row(view, column.cut_top(ui::touch_size, ui::gap), ui::gap,
                   {{.id = "higher",
                     .name = view.say({"Higher", "上位へ"}),
                     .on_activate = [this] { fetch(offset_ - entries_a_page); },
                     .enabled = offset_ > 0},
                    {.id = "lower",
                     .name = view.say({"Lower", "下位へ"}),
                     .on_activate = [this] { fetch(offset_ + entries_a_page); },
                     .enabled = offset_ + entries_a_page < page_->total}});
  }

  void view_entry(ui::View& view, gfx::Rect& column, const net::api::Entry& entry) {
    list_row(view, column.cut_top(ui::row_height, ui::tight_gap),
             {.id = fmt::format("entry-{}", entry.rank),
              .name = fmt::format("{}. {}", entry.rank, entry.name),
              .on_activate = [this, entry] { open_replay(entry); },
              .icon = ui::Icon::play,
              .is_selected = page_->own && page_->own->id == entry.id},
             figure_of(board().ranking(), entry.figure).shown());
  }

  void fetch(int offset) {
    offset_ = offset;
    page_.reset();
    problem_ = {};
    const auto on_answer = [this, asked = ++fetches_](const net::api::Answer& answer,
                                                      const std::string& /*server*/) {
      if (asked != fetches_) return;
      Result<net::api::BoardPage> page = net::api::read_board(answer);
      if (page) page_ = std::move(*page);
      problem_ = page_ ? Message() : page.error().cause;
      if (answer.is_token_unknown()) ask_for_new_player(app);
    };
    app.online.call(app.online.server(),
                    net::api::get_board(board().name(), offset, entries_a_page, app.online.token()),
                    while_open(on_answer));
  }

  void send(const std::string& record) {
    const auto on_answer = [this](const net::api::Answer& answer, const std::string& /*server*/) {
      const Result<net::api::Receipt> receipt = net::api::read_receipt(answer);
      if (!receipt) {
        report_refusal(app, answer, receipt.error());
        return answer.is_token_unknown() ? void() : fetch(0);
      }
      app.notices.tell({receipt->is_best ? Text{"Sent. You are number {}!", "送りました。{}位です!"}
                                         : Text{"Sent. Your best is still number {}.",
                                                "送りました。ベストは{}位のままです。"},
                        receipt->rank});
      fetch(std::max(0, receipt->rank - 1) / entries_a_page * entries_a_page);
    };
    const auto on_loaded = [this, on_answer, name = board().name()](const Reply& reply) {
      if (reply.entries.empty()) {
        app.notices.warn(
            Text{"This game's replay isn't kept.", "このゲームのリプレイは残っていません。"});
        return fetch(0);
      }
      app.online.call(app.online.server(),
                      net::api::send_score(app.online.token(), name, reply.entries[0].bytes),
                      while_open(on_answer));
    };
    const std::string key = std::string(store::replays_prefix) + record;
    if (!store::is_valid_key(key)) return on_loaded({});
    load(key, on_loaded);
  }

  void open_replay(const net::api::Entry& entry) {
    const auto on_answer = [this, name = entry.name](const net::api::Answer& answer,
                                                     const std::string& /*server*/) {
      if (&app.screens.top() != this) return;
      if (const Status done = net::api::read_done(answer); !done)
        return report_refusal(app, answer, done.error());
      Result<play::Replay> replay = play::decode_replay(answer.body);
      if (!replay) return report_refusal(app, answer, replay.error());
      replay->tracks.front().name = name;
      app.go(address_of_challenge(*replay));
    };
    app.online.call(app.online.server(), net::api::get_replay(entry.id), while_open(on_answer));
  }

  std::vector<play::Leaderboard> boards_;
  int chosen_ = 0;
  int offset_ = 0;
  /// Only the answer to the last counts.
  int fetches_ = 0;
  std::optional<net::api::BoardPage> page_;
  Message problem_;
  /// The player's best record for this board, as of that revision of the saves.
  std::string best_id_;
  int best_revision_ = -1;
};

}  // namespace

ScreenPtr boards_screen(Context& app, const Address& address) {
  return std::make_unique<BoardsScreen>(app, address);
}

}  // namespace tsumeru::app
