#include "pack/named_stages.h"

namespace tsumeru::pack {

const std::array<Chapter, chapter_count>& chapters() {
  static constexpr std::array<Chapter, chapter_count> all = {{
      {"carton",
       {"The carton", "ダンボール"},
       {"Fit every cat in the box.", "ねこをみんな箱に入れましょう。"}},
      {"basket",
       {"The basket", "かご"},
       {"Bigger cats have come to stay.", "大きなねこたちがやってきました。"}},
      {"drawer",
       {"The drawer", "ひきだし"},
       {"A toy is in the way, and one cat must lie beside it.",
        "おもちゃがあります。そのとなりで寝たいねこがいます。"}},
      {"laundry",
       {"The laundry", "せんたくもの"},
       {"One cat is asleep and won't move. Keep the noisy one away.",
        "寝ているねこは動きません。さわがしいねこは離しましょう。"}},
      {"suitcase",
       {"The suitcase", "スーツケース"},
       {"There is one cat too many. Who stays out?", "ねこが1匹多すぎます。おるすばんはだれ？"}},
      {"sink",
       {"The sink", "洗面台"},
       {"Two rivals won't lie side by side.", "ライバルの2匹は、となりどうしでは寝ません。"}},
      {"window",
       {"The window", "まどべ"},
       {"One cat wants the sunny spot.", "ひなたで寝たいねこがいます。"}},
      {"tub",
       {"The tub", "おふろ"},
       {"The long cat bends any way you like.", "長いねこは、好きな形に曲がります。"}},
      {"bed",
       {"The bed", "ベッド"},
       {"Two friends must lie side by side.", "なかよしの2匹は、となりどうしで寝ます。"}},
      {"planter",
       {"The planter", "プランター"},
       {"Two things to think of at once.", "ふたつのことを同時に考えましょう。"}},
      {"gift",
       {"The gift box", "プレゼント"},
       {"Everything you have learned, wrapped up.", "これまでのすべてをつめこみました。"}},
  }};
  return all;
}

const std::vector<NamedStage>& named_stages() {
  const auto drawn = [](std::string_view solution) { return *Stage::from_picture(solution); };
  // By how much the search for a solution branches, which a test holds it to.
  static const std::vector<NamedStage> stages = {
      {"first", {"First box", "はじめての箱"}, drawn("aabc/aabc/dddd")},
      {"shoe", {"Puss in boots", "長ぐつの中"}, drawn("aaa../ddc../dcccb/ddcbb")},
      {"cake", {"Cake box", "ケーキの箱"}, drawn("..c../cccdd/aaddb/aadbb")},
      {"heart", {"Box of chocolates", "チョコの空き箱"}, drawn("dd.aa/bddaa/bcccc/.eee./..e..")},
      {"kotatsu",
       {"Under the kotatsu", "こたつでぬくぬく"},
       drawn(".aacc./faaecc/ffeeed/bffedd/b....d")},
      {"mikan", {"Nibbled orange crate", "かじられたみかん箱"}, drawn("bbbd./aadde/aadee/cccce")},
      {"stairs", {"Sunny stairs", "ひなたの階段"}, drawn("cc..../cddd../aadeff/aaeeef/bbbeff")},
      {"ears", {"The box with ears", "耳つきの箱"}, drawn("c....b/ccddbb/ceedbf/aaedff/.eeff.")},
      {"fish",
       {"Dreaming of fish", "おさかなの夢"},
       drawn(".cabf.f/ccabfff/ceabgg./eeebdgg/.eddd.g")},
      {"home",
       {"Everyone's home", "みんなのおうち"},
       drawn("...d.../.dddgg./bbeccgg/beeeccg/.fefaa./.fffaa.")},
  };
  return stages;
}

}  // namespace tsumeru::pack
