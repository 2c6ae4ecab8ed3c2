#include "cli/finder/gallery.h"

#include <fmt/compile.h>

#include <algorithm>

#include "base/strings.h"
#include "cli/finder/output.h"

namespace tsumeru::cli::finder {
namespace {

constexpr std::string_view gallery_style = R"(
:root { color-scheme: dark light; --ground: #0a0a0a; --panel: #13121a; --well: #07070b;
  --border: #332e47; --text: #f4f2fa; --muted: #a39fb8; --accent: #c084fc; --grey: #4a475c }
@media (prefers-color-scheme: light), print {
  :root { --ground: #f6f5fa; --panel: #fff; --well: #eeecf5; --border: #d9d5e6; --text: #1b1926;
    --muted: #5f5b73; --accent: #7e22ce; --grey: #aaa6bb }
}
body { max-width: 90rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; background: var(--ground);
  color: var(--text); font: 1rem/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums }
h1 { margin: 0; font-size: 1.75rem }
h2 { grid-column: 1 / -1; margin: 1.75rem 0 0; font-size: 1.1rem }
header p { margin: .25rem 0 .5rem; color: var(--muted); overflow-wrap: anywhere }
span { color: var(--muted) }
a { color: var(--accent) }
nav a { margin-right: 1rem; white-space: nowrap }
section { display: grid; gap: .75rem; grid-template-columns: repeat(auto-fill, minmax(9.75rem, 1fr)) }
section div { position: relative; display: flex; flex-wrap: wrap; align-content: start; gap: .4rem;
  padding: .6rem; border: 1px solid var(--border); border-radius: .75rem; background: var(--panel);
  font-weight: 600; break-inside: avoid; content-visibility: auto; contain-intrinsic-size: auto 11rem }
section div:hover, section div:focus-within { border-color: var(--accent) }
section a { order: 1; width: 100%; color: var(--muted); font-size: .75rem; font-weight: 400;
  text-decoration: none }
section a::after { content: ""; position: absolute; inset: 0 }
section span { font-weight: 400 }
section i { width: 100%; height: .25rem; border-radius: 1rem;
  background: linear-gradient(90deg, var(--accent) var(--share), var(--border) 0) }
svg { order: -1; width: 100%; border-radius: .3rem; background: var(--well); fill: none;
  stroke-width: .9; stroke-linecap: square }
text { fill: #000; font-size: .62px; text-anchor: middle; text-rendering: geometricPrecision }
.X { stroke: var(--grey); stroke-width: 1 } .I { stroke: #22d3ee } .O { stroke: #f5dc2e }
.T { stroke: #c05cf0 } .L { stroke: #ff9422 } .J { stroke: #5578ff } .S { stroke: #4cd648 }
.Z { stroke: #f5505b }
)";

std::string as_html(std::string_view text) {
  std::string html;
  for (const char letter : text) {
    const bool is_markup = std::string_view("<>&'\"").find(letter) != std::string_view::npos;
    html += is_markup ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
  }
  return html;
}

// In a picture, a cell's centre is at (x, -y), and thick lines join the centres.

std::string board_strokes(const blocks::Board& board) {
  std::string path;
  for (int y = 0; y < board.height(); ++y) {
    for (int x = 0; x < board.width(); ++x) {
      const int start = x;
      while (x < board.width() && board.is_solid({x, y})) ++x;
      if (x > start) path += fmt::format("M{} {}h{}", start, -y, x - start - 1);
    }
  }
  return path;
}

std::string piece_strokes(const blocks::Cells& cells) {
  const auto has = [&](int x, int y) {
    return std::find(cells.begin(), cells.end(), blocks::Point{x, y}) != cells.end();
  };
  std::string path;
  for (const auto [x, y] : cells) {
    path += fmt::format(FMT_COMPILE("M{} {}h{}"), x, -y, has(x + 1, y) ? 1 : 0);
    if (has(x, y + 1)) path += fmt::format(FMT_COMPILE("M{} {}v-1"), x, -y);
    if (has(x + 1, y) && has(x, y + 1) && has(x + 1, y + 1)) path += "m.5 .5h0";
  }
  return path;
}

int rows_to_show(const Gallery& gallery) {
  int rows = std::max(gallery.board.height(), 1);
  for (const CardGroup& group : gallery.groups) {
    for (const Card& card : group.cards) {
      for (const bot::finder::Placed& placed : card.pieces) {
        for (const blocks::Point cell : placed.cells) rows = std::max(rows, cell.y + 1);
      }
    }
  }
  return rows;
}

/// `picture_start` opens the picture and draws the board.
void write_card(const Gallery& gallery, const Card& card, std::string_view picture_start,
                Output& page) {
  page << "<div><a href='" << fumen_site << fumen_of(gallery.board, card.pieces, gallery.is_split)
       << "'>" << card.label << "</a>";
  // Scripts split the line at this slash, which a reader doesn't need.
  if (!card.figure.empty()) page << "<b hidden> / </b>" << card.figure;
  if (!card.aside.empty()) page << " <span>" << card.aside << "</span>";
  if (card.share >= 0) page << fmt::format("<i style='--share:{:.1f}%'></i>", 100 * card.share);
  page << picture_start;
  int turn = 0;
  for (const auto& [piece, cells] : card.pieces) {
    page << fmt::format(FMT_COMPILE("<path class={} d='{}'/>"), letter_of(piece.type),
                        piece_strokes(cells));
    if (gallery.is_numbered)
      page << fmt::format(FMT_COMPILE("<text x={} y={} dy=.22>{}</text>"), cells[1].x, -cells[1].y,
                          ++turn);
  }
  page << "</svg></div>\n";
}

}  // namespace

std::string fumen_of_all(const Gallery& gallery) {
  std::vector<interop::FumenPage> pages;
  for (const CardGroup& group : gallery.groups) {
    if (pages.size() + group.cards.size() > interop::most_fumen_pages) return {};
    for (const Card& card : group.cards) {
      const std::string figure = card.figure.empty() ? "" : card.figure + " : ";
      pages.push_back(page_of(gallery.board, card.pieces, figure + order_of(card.pieces)));
    }
  }
  const Result<std::string> code = interop::encode_fumen(pages);
  return code ? *code : "";
}

void write_gallery(const Gallery& gallery, const std::string& path) {
  Output page;
  page.open(path, false);
  page.line("<!DOCTYPE html>\n<html lang=en><head><meta charset=utf-8><title>{}</title>",
            gallery.title);
  page << "<meta name=viewport content='width=device-width, initial-scale=1'>\n";
  page.line("<style>{}</style></head><body>", gallery_style);
  page.line("<header><h1>{}</h1><p>{}</p>", gallery.title, as_html(gallery.question));
  page.line("<div>{} <span>{}</span></div>", gallery.summary, gallery.aside);
  if (const std::string all = fumen_of_all(gallery); !all.empty())
    page.line("<div><a href='{}{}'>All solutions</a></div>", fumen_site, all);
  page << "</header>\n";
  if (gallery.groups.size() > 2) {
    page << "<nav>\n";
    for (const CardGroup& group : gallery.groups)
      page.line("<a href='#{}'>{}</a>", group.id, group.heading);
    page << "</nav>\n";
  }

  const int rows = rows_to_show(gallery);
  const std::string picture_start =
      fmt::format("<svg viewBox='-.5 {} 10 {}' aria-hidden=true><path class=X d='{}'/>", 0.5 - rows,
                  rows, board_strokes(gallery.board));
  for (const CardGroup& group : gallery.groups) {
    if (group.cards.empty()) continue;
    page.line("<section id='{}'><h2>{}</h2>", group.id, group.heading);
    for (const Card& card : group.cards) write_card(gallery, card, picture_start, page);
    page << "</section>\n";
  }
  page << "</body></html>\n";
  page.flush();
}

}  // namespace tsumeru::cli::finder
