#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/finder/solutions.h"

// A page of pictures that needs no other file. Its links and sections are those of
// solution-finder's pages, for the scripts that pick them out.

namespace tsumeru::cli::finder {

struct Card {
  Pieces pieces;
  /// The text of its link.
  std::string label;
  /// After the link, such as " / 11.4 %", and then fainter, such as "[96]".
  std::string figure;
  std::string aside;
  /// From 0 to 1, for a bar. Below 0 there is none.
  double share = -1;
};

struct CardGroup {
  std::string id;
  std::string heading;
  std::vector<Card> cards;
};

struct Gallery {
  std::string title;
  /// Such as "15 solutions", and then fainter, such as "[840 input sequences]".
  std::string summary;
  std::string aside;
  /// What was asked, a line for each fact.
  std::string question;
  blocks::Board board = blocks::Board();
  /// Whether a link shows a piece on each page.
  bool is_split = false;
  /// Whether each piece shows when it is played.
  bool is_numbered = false;
  std::vector<CardGroup> groups;
};

void write_gallery(const Gallery& gallery, const std::string& path);

/// One fumen with a page for each card, or nothing if they don't fit in one.
std::string fumen_of_all(const Gallery& gallery);

}  // namespace tsumeru::cli::finder
