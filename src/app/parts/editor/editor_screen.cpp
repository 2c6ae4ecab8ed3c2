#include "app/parts/editor/editor_screen.h"

#include "app/core/context.h"
#include "app/parts/editor/canvas.h"
#include "app/parts/tools.h"
#include "app/parts/well/block_art.h"
#include "base/utf8.h"
#include "blocks/board_text.h"
#include "play/practice.h"

namespace tsumeru::app::editor {
namespace {

using blocks::Block;
using blocks::PieceType;

constexpr int brush_count = static_cast<int>(Block::empty) + 1;

Message name_of_brush(Block block) {
  if (block == Block::empty) return Text{"Eraser", "消しゴム"};
  if (block == Block::garbage) return Text{"Grey", "灰色"};
  return {{"Colour of {}", "{} の色"}, blocks::letter_of(block, blocks::Lettering::pieces)};
}

class BoardEditor : public Screen {
 public:
  BoardEditor(Context& context, const blocks::Setup& position, EditorActions actions)
      : Screen(context),
        original_(position),
        actions_(std::move(actions)),
        canvas_(*position.board),
        queue_text_(blocks::letters_of(play::known_pieces(blocks::Game(position)))),
        held_(position.held) {
    interaction().set_focus(Canvas::id);
  }

  void view(ui::View& view) override {
    if (view.is_upright()) {
      view_upright(view, view.safe_area.inset(ui::gap));
    } else {
      view_wide(view, view.safe_area.inset(ui::gap));
    }
  }

  bool on_intent(const Intent& intent) override {
    if (intent.presses(Action::undo)) canvas_.undo();
    if (intent.presses(Action::hold) && intent.button) {
      const int step = intent.button == PadButton::left_shoulder ? brush_count - 1 : 1;
      canvas_.brush = static_cast<Block>((static_cast<int>(canvas_.brush) + step) % brush_count);
    }
    return (interaction().focus() == Canvas::id || !intent.down) && canvas_.steer(intent);
  }

  Micros end_frame(Micros /*now*/) override {
    if (const blocks::Setup now = edited(); now != reported_) actions_.on_stroke(reported_ = now);
    return never;
  }

  void on_interrupted() override { canvas_.lift_brush(); }

  void on_back() override {
    const Result<std::vector<PieceType>> pieces = queue();
    if (!pieces) {
      app.notices.warn(
          {{"Check the queue: {}.", "ツモ順を確認してください: {}。"}, pieces.error().cause});
      return;
    }
    app.screens.close();
    if (edited() != original_) actions_.on_changed(edited());
  }

 private:
  static constexpr Text title{"Edit the board", "盤面を編集"};
  static constexpr float queue_height = ui::small_line + 2 * (ui::touch_size + ui::tight_gap);

  /// A queue with a mistake in it counts as unchanged.
  blocks::Setup edited() const {
    blocks::Setup position = original_;
    position.board = canvas_.board();
    position.held = held_;
    const Result<std::vector<PieceType>> pieces = queue();
    if (pieces && *pieces != play::known_pieces(blocks::Game(original_)))
      play::deal(position, *pieces, seed_);
    if (position != original_) position.has_held = false;
    return position;
  }

  Result<std::vector<PieceType>> queue() const {
    Result<std::vector<PieceType>> pieces = blocks::parse_queue(queue_text_);
    if (pieces && pieces->size() > play::longest_practice_queue) {
      return fail({"it can hold at most {} pieces", "指定できるのは{}個までです"},
                  play::longest_practice_queue);
    }
    return pieces;
  }

  void view_upright(ui::View& view, gfx::Rect area) {
    view_header(view, area, view.say(title), [this] { on_back(); });
    const gfx::Rect queue_rect = area.cut_bottom(queue_height, ui::gap);
    gfx::Rect side = area.cut_right(3 * ui::touch_size + 2 * ui::tight_gap, ui::wide_gap);
    canvas_.view(view, area.inset(ui::hair_gap));
    std::vector<ui::Button> all = buttons(view);
    side = side.centred(side.w, 60 + side.w + 12 + all.size() * (ui::touch_size + ui::tight_gap));
    view_help(view, side.cut_top(ui::tall_row));
    view_brushes(view, side.cut_top(side.w, ui::wide_gap), 3);
    for (ui::Button& button : all)
      ui::button(view, side.cut_top(ui::touch_size, ui::tight_gap), std::move(button));
    view_queue(view, queue_rect);
  }

  void view_wide(ui::View& view, gfx::Rect area) {
    constexpr float panel_width = brush_count * (ui::touch_size + ui::tight_gap);
    area = area.centred(area.h * 0.46F + 28 + panel_width, area.h);
    gfx::Rect panel = area.cut_right(panel_width, ui::margin).centred(panel_width, 380);
    canvas_.view(view, area.inset(ui::hair_gap));
    view_header(view, panel, view.say(title), [this] { on_back(); });
    view_help(view, panel.cut_top(ui::title_line, ui::tight_gap));
    view_brushes(view, panel.cut_top(ui::touch_size, ui::gap), brush_count);
    const gfx::Rect row = panel.cut_bottom(ui::touch_size, ui::gap);
    view_queue(view, panel.centred(panel.w, queue_height));
    ui::button_row(view, row, ui::tight_gap, buttons(view));
  }

  void view_help(ui::View& view, const gfx::Rect& rect) const {
    Text help{"Drag or use the arrows and Space to paint. Paint again to rub out.",
              "ドラッグか、矢印とスペースで塗ります。もう一度塗ると消えます。"};
    if (app.input.uses_touch())
      help = {"Drag to paint. Paint again to rub out.",
              "なぞって塗ります。もう一度塗ると消えます。"};
    if (app.input.last_device().kind == Device::Kind::pad)
      help = {"The bottom button paints. L1 and R1 change colour.",
              "下のボタンで塗り、L1・R1で色を選びます。"};
    ui::label(view, rect, view.say(help),
              {.size = ui::caption_text, .colour = view.theme.muted, .wraps = true});
  }

  void view_brushes(ui::View& view, const gfx::Rect& rect, int columns) {
    const float cell = view.painter.snap(24);
    BlockArt art(view, cell);
    for (int index = 0; index < brush_count; ++index) {
      const auto block = static_cast<Block>(index);
      const gfx::Rect place = rect.row(index / columns, brush_count / columns, ui::tight_gap)
                                  .column(index % columns, columns, ui::tight_gap);
      const bool is_chosen = block == canvas_.brush;
      ui::plate(
          view, place,
          view.add({{std::string("brush-") + blocks::letter_of(block, blocks::Lettering::pieces),
                     ui::Role::button, view.say_message(name_of_brush(block)),
                     is_chosen ? "selected" : "", "", 0, 0, place},
                    [this, block] { canvas_.brush = block; }}));
      if (is_chosen)
        view.painter.panel(place, ui::corner, view.theme.accent.faded(0.3F), view.theme.accent, 2);
      const gfx::Rect swatch = place.centred(cell, cell);
      art.draw(block, swatch.origin());
      if (block == Block::empty)
        ui::draw_icon(view.painter, ui::Icon::cross, swatch, view.theme.muted);
    }
  }

  void view_queue(ui::View& view, gfx::Rect rect) {
    const Result<std::vector<PieceType>> pieces = queue();
    const Text caption = original_.then_bags
                             ? Text{"Queue, from the piece in play. Random bags follow.",
                                    "ツモ順(操作中のピースから。続きはランダム)"}
                             : Text{"The puzzle's pieces, in order", "問題で使うピース(出る順)"};
    ui::label(view, rect.cut_top(ui::small_line, ui::tight_gap),
              pieces ? view.say(caption) : view.say_message(pieces.error().cause),
              {ui::caption_text, pieces ? view.theme.muted : view.theme.warning});
    gfx::Rect row = rect.cut_top(ui::touch_size, ui::tight_gap);
    const gfx::Rect erase = row.cut_right(56, ui::tight_gap);
    ui::text_field(
        view, row, "queue", view.say({"Queue", "ツモ順"}), queue_text_,
        [this](const std::string& text) { queue_text_ = text; }, [this] { on_back(); });
    ui::button(view, erase,
               {.id = "erase",
                .name = view.say({"Remove the last piece", "最後のピースを消す"}),
                .on_activate = [this] { erase_last(); },
                .icon = ui::Icon::arrow_left});
    BlockArt art(view, view.painter.snap(9));
    for (const PieceType type : blocks::all_piece_types) {
      const char letter = blocks::letter_of(type);
      const gfx::Rect place =
          rect.column(static_cast<int>(type), blocks::piece_type_count, ui::tight_gap);
      ui::plate(view, place,
                view.add({{.id = std::string("add-") + letter,
                           .role = ui::Role::button,
                           .name = view.say({"Add {}", "{} を追加"}, letter),
                           .rect = place},
                          [this, letter] { queue_text_ += letter; }}));
      art.draw_piece(type, place.centre());
    }
  }

  std::vector<ui::Button> buttons(const ui::View& view) {
    return {
        {"held",
         held_ ? view.say({"Hold: {}", "ホールド: {}"}, blocks::letter_of(*held_))
               : view.say({"Hold: none", "ホールド: なし"}),
         [this] { cycle_hold(); }},
        {.id = "undo",
         .name = view.say({"Undo", "戻す"}),
         .on_activate = [this] { canvas_.undo(); },
         .icon = ui::Icon::undo,
         .enabled = canvas_.can_undo()},
        {"clear", view.say({"Clear", "全部消す"}), [this] { canvas_.clear(); }, ui::Icon::cross},
        {"done", view.say({"Done", "決定"}), [this] { on_back(); }, ui::Icon::tick, true}};
  }

  void cycle_hold() {
    const int next = held_ ? static_cast<int>(*held_) + 1 : 0;
    held_ = next < blocks::piece_type_count ? std::optional(static_cast<PieceType>(next))
                                            : std::nullopt;
  }

  void erase_last() {
    std::u32string characters = utf8::decode(queue_text_);
    if (!characters.empty()) characters.pop_back();
    queue_text_ = utf8::encode(characters);
  }

  const blocks::Setup original_;
  EditorActions actions_;
  const std::uint64_t seed_ = app.game_seed();
  blocks::Setup reported_ = original_;
  Canvas canvas_;
  std::string queue_text_;
  std::optional<PieceType> held_;
};

}  // namespace

ScreenPtr editor_screen(Context& app, const blocks::Setup& position, EditorActions actions) {
  return std::make_unique<BoardEditor>(app, position, std::move(actions));
}

}  // namespace tsumeru::app::editor
