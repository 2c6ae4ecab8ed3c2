#include "pack/named_stages.h"

#include <array>

namespace tsumeru::pack {
namespace {

struct Design {
  std::string_view id;
  Text name;
  std::string_view solution;
};

constexpr std::array<Design, 10> designs = {{
    {"cake", {"Cake box", "ケーキの箱"}, "..c../cccdd/aaddb/aadbb"},
    {"ears", {"The box with ears", "耳つきの箱"}, "c....b/ccddbb/ceedbf/aaedff/.eeff."},
    {"first", {"First box", "はじめての箱"}, "aabc/aabc/dddd"},
    {"fish", {"Dreaming of fish", "おさかなの夢"}, ".cabf.f/ccabfff/ceabgg./eeebdgg/.eddd.g"},
    {"heart", {"Box of chocolates", "チョコの空き箱"}, "dd.aa/bddaa/bcccc/.eee./..e.."},
    {"home",
     {"Everyone's home", "みんなのおうち"},
     "...d.../.dddgg./bbeccgg/beeeccg/.fefaa./.fffaa."},
    {"kotatsu", {"Under the kotatsu", "こたつでぬくぬく"}, ".aacc./faaecc/ffeeed/bffedd/b....d"},
    {"mikan", {"Nibbled orange crate", "かじられたみかん箱"}, "bbbd./aadde/aadee/cccce"},
    {"shoe", {"Puss in boots", "長ぐつの中"}, "aaa../ddc../dcccb/ddcbb"},
    {"stairs", {"Sunny stairs", "ひなたの階段"}, "cc..../cddd../aadeff/aaeeef/bbbeff"},
}};

/// By how much the search for a solution branches, which a test holds it to.
constexpr std::array<std::string_view, designs.size()> play_order = {
    "first", "shoe", "cake", "heart", "kotatsu", "mikan", "stairs", "ears", "fish", "home"};

}  // namespace

std::vector<NamedStage> named_stages() {
  std::vector<NamedStage> stages;
  for (const std::string_view id : play_order) {
    for (const Design& design : designs) {
      if (design.id != id) continue;
      stages.push_back({id, design.name, *Stage::from_picture(design.solution)});
    }
  }
  return stages;
}

}  // namespace tsumeru::pack
