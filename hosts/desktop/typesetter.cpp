#include "desktop/typesetter.h"

#include <pango/pangocairo.h>

#include "base/utf8.h"

namespace tsumeru::desktop {
namespace {

constexpr const char* text_fonts = "M PLUS 1,M+ 1p,Noto Sans CJK JP,sans-serif";
constexpr const char* monospace_fonts = "M PLUS 1 Code,M+ 1m,Noto Sans Mono CJK JP,monospace";

// All text is laid out at one size and its outlines are scaled. Looking a font up takes
// milliseconds for each new size, and Cairo would round cached glyphs to whole pixels.
constexpr double layout_em = 64;
constexpr double pango_em = layout_em * PANGO_SCALE;

constexpr double line_pitch = 1.35;  // Ems.
/// How far the baseline is below the middle of capitals and of Japanese characters, in ems.
constexpr double baseline_drop = 0.37;
constexpr double shrink_step = 0.95;
/// More than any box can show.
constexpr std::size_t most_text_bytes = 8192;

PangoWeight pango_weight(gfx::Weight weight) {
  if (weight == gfx::Weight::regular) return PANGO_WEIGHT_NORMAL;
  return weight == gfx::Weight::bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_ULTRABOLD;
}

/// The share of a line's spare width that goes on its left.
double left_share(gfx::Align align) {
  if (align == gfx::Align::left) return 0;
  return align == gfx::Align::centre ? 0.5 : 1;
}

/// Valid UTF-8 with no control characters but the line breaks of text that wraps.
std::string printable(const gfx::TextOp& op) {
  std::u32string characters = utf8::decode(std::string_view(op.text).substr(0, most_text_bytes));
  for (char32_t& character : characters) {
    const bool breaks_line = character == U'\n' && op.style.wraps;
    if (character < U' ' && !breaks_line) character = U' ';
    // Windows writes the wave dash as a full-width tilde, which M PLUS lacks.
    if (character == U'\uFF5E') character = U'\u301C';
  }
  return utf8::encode(characters);
}

}  // namespace

class Typesetter::Layout {
 public:
  Layout() {
    const Owned<PangoContext, g_object_unref> context(
        pango_font_map_create_context(pango_cairo_font_map_get_default()));
    const Owned<cairo_font_options_t, cairo_font_options_destroy> options(
        cairo_font_options_create());
    cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(context.get(), options.get());
    pango_context_set_round_glyph_positions(context.get(), FALSE);
    // Fallback fonts then give kanji their Japanese forms.
    pango_context_set_language(context.get(), pango_language_from_string("ja"));

    layout_.reset(pango_layout_new(context.get()));
    pango_layout_set_wrap(layout_.get(), PANGO_WRAP_WORD_CHAR);
    const Owned<PangoAttrList, pango_attr_list_unref> attributes(pango_attr_list_new());
    // A ligature could not be half typed.
    pango_attr_list_insert(attributes.get(), pango_attr_font_features_new("liga=0"));
    pango_attr_list_insert(attributes.get(), pango_attr_insert_hyphens_new(FALSE));
    pango_layout_set_attributes(layout_.get(), attributes.get());
  }

  void fit(const gfx::TextOp& op) {
    set_font(op.style);
    pango_layout_set_text(layout_.get(), printable(op).c_str(), -1);
    pango_layout_set_ellipsize(layout_.get(), PANGO_ELLIPSIZE_NONE);
    const double largest = std::max(1.0F, op.style.size);
    const double smallest = largest * gfx::smallest_text_share;
    const bool fits = op.style.wraps ? fit_paragraph(op.box, largest, smallest)
                                     : fit_line(op.box, largest, smallest);
    if (fits) return;
    em_ = smallest;
    cut(op.box, op.style.wraps ? lines_in(op.box) : 1);
  }

  /// Makes the letters' outlines the path, and their colours the source.
  void trace(cairo_t* cairo, const gfx::TextOp& op) {
    const int lines = pango_layout_get_line_count(layout_.get());
    double middle = op.box.y + op.box.h / 2.0 - (lines - 1) * line_pitch * em_ / 2;
    for (int index = 0; index < lines; ++index, middle += line_pitch * em_) {
      PangoLayoutLine* line = pango_layout_get_line_readonly(layout_.get(), index);
      PangoRectangle extent;
      pango_layout_line_get_extents(line, nullptr, &extent);
      const double left =
          op.box.x + (op.box.w - to_pixels(extent.width)) * left_share(op.style.align);
      cairo_save(cairo);
      cairo_translate(cairo, std::round(left), std::round(middle + baseline_drop * em_));
      cairo_scale(cairo, em_ / layout_em, em_ / layout_em);
      cairo_move_to(cairo, 0, 0);
      pango_cairo_layout_line_path(cairo, line);
      cairo_restore(cairo);
      if (index == 0) set_colours(cairo, op, line, std::round(left));
    }
  }

 private:
  double to_pixels(int pango_units) const { return pango_units / pango_em * em_; }
  void set_width(int pixels) { pango_layout_set_width(layout_.get(), pixels / em_ * pango_em); }
  int lines_in(const gfx::PixelRect& box) const {
    return std::max(1, 1 + static_cast<int>((box.h / em_ - 1) / line_pitch));
  }

  void set_font(const gfx::TextStyle& style) {
    const Owned<PangoFontDescription, pango_font_description_free> font(
        pango_font_description_new());
    pango_font_description_set_family(font.get(), style.monospace ? monospace_fonts : text_fonts);
    pango_font_description_set_weight(font.get(), pango_weight(style.weight));
    pango_font_description_set_absolute_size(font.get(), pango_em);
    pango_layout_set_font_description(layout_.get(), font.get());
  }

  bool fit_line(const gfx::PixelRect& box, double largest, double smallest) {
    pango_layout_set_width(layout_.get(), -1);
    int width = 0;
    pango_layout_get_size(layout_.get(), &width, nullptr);
    const double widest = box.w * pango_em / std::max(1, width);
    em_ = std::clamp(std::min<double>(widest, box.h), smallest, largest);
    return widest >= smallest;
  }

  bool fit_paragraph(const gfx::PixelRect& box, double largest, double smallest) {
    for (em_ = largest;; em_ = std::max(smallest, em_ * shrink_step)) {
      set_width(box.w);
      if (pango_layout_get_line_count(layout_.get()) <= lines_in(box)) return true;
      if (em_ <= smallest) return false;
    }
  }

  /// Keeps so many lines, and ends the last with an ellipsis.
  void cut(const gfx::PixelRect& box, int lines) {
    set_width(box.w);
    // Pango counts lines by paragraph, so the kept ones each become a paragraph of one line.
    const std::string text = pango_layout_get_text(layout_.get());
    std::string kept;
    for (int index = 0; index < lines; ++index) {
      const PangoLayoutLine* line = pango_layout_get_line_readonly(layout_.get(), index);
      if (index + 1 < lines) {
        kept += text.substr(line->start_index, line->length);
        if (kept.ends_with(' ')) kept.pop_back();
        kept += '\n';
      } else {
        const std::size_t end = text.find('\n', line->start_index);
        kept += text.substr(line->start_index, end - line->start_index) + "…";
      }
    }
    pango_layout_set_text(layout_.get(), kept.c_str(), -1);
    pango_layout_set_ellipsize(layout_.get(), PANGO_ELLIPSIZE_END);
  }

  void set_colours(cairo_t* cairo, const gfx::TextOp& op, PangoLayoutLine* line, double left) {
    if (op.lead_bytes <= 0 || op.style.wraps) return set_colour(cairo, op.style.colour);
    int lead_width = 0;
    pango_layout_line_index_to_x(line, std::min(op.lead_bytes, line->length), FALSE, &lead_width);
    const double border = std::round(left + to_pixels(lead_width));
    const Pattern two_colours(cairo_pattern_create_linear(border - 1, 0, border + 1, 0));
    add_stop(two_colours.get(), {0.5F, op.lead_colour});
    add_stop(two_colours.get(), {0.5F, op.style.colour});
    cairo_set_source(cairo, two_colours.get());
  }

  Owned<PangoLayout, g_object_unref> layout_;
  double em_ = 1;  ///< Pixels, once fitted.
};

Typesetter::Typesetter() : layout_(std::make_unique<Layout>()) {}
Typesetter::~Typesetter() = default;

void Typesetter::draw(cairo_t* cairo, const gfx::TextOp& text) {
  if (text.box.w <= 0) return;
  layout_->fit(text);
  layout_->trace(cairo, text);
  cairo_fill(cairo);
}

Lettering Typesetter::letter(const gfx::TextOp& text) {
  if (text.box.w <= 0) return {};
  // Cairo drops glyphs that are off its surface, so the outlines are traced on one without bounds.
  const Surface boundless(cairo_recording_surface_create(CAIRO_CONTENT_ALPHA, nullptr));
  const Cairo tracer(cairo_create(boundless.get()));
  layout_->fit(text);
  layout_->trace(tracer.get(), text);
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;
  cairo_path_extents(tracer.get(), &left, &top, &right, &bottom);
  if (right <= left || bottom <= top) return {};

  const int x = std::floor(left);
  const int y = std::floor(top);
  Image image(std::ceil(right) - x, std::ceil(bottom) - y);
  const Cairo cairo = draw_on(image);
  const Owned<cairo_path_t, cairo_path_destroy> outlines(cairo_copy_path(tracer.get()));
  cairo_translate(cairo.get(), -x, -y);
  cairo_append_path(cairo.get(), outlines.get());
  cairo_set_source(cairo.get(), cairo_get_source(tracer.get()));
  cairo_fill(cairo.get());
  return {std::move(image), x - text.box.x, y - text.box.y};
}

}  // namespace tsumeru::desktop
