#include "pack/named_stages.h"

namespace tsumeru::pack {
namespace {

/// The later chapters' boxes are known by their numbers.
constexpr std::array<std::string_view, boxes_per_chapter> carton_ids = {
    "first", "shoe", "cake", "heart", "kotatsu", "mikan", "stairs", "ears", "fish", "home"};

struct DrawnBox {
  Text name;
  const char* picture;
};

// The pictures after the carton's come from tools/make_boxes.
// clang-format off
constexpr std::array<DrawnBox, chapter_count * boxes_per_chapter> drawn_boxes = {{
    // carton
    {{"First box", "はじめての箱"}, "aabc/aabc/dddd"},
    {{"Puss in boots", "長ぐつの中"}, "aaa../ddc../dcccb/ddcbb"},
    {{"Cake box", "ケーキの箱"}, "..c../cccdd/aaddb/aadbb"},
    {{"Box of chocolates", "チョコの空き箱"}, "dd.aa/bddaa/bcccc/.eee./..e.."},
    {{"Under the kotatsu", "こたつでぬくぬく"}, ".aacc./faaecc/ffeeed/bffedd/b....d"},
    {{"Nibbled orange crate", "かじられたみかん箱"}, "bbbd./aadde/aadee/cccce"},
    {{"Sunny stairs", "ひなたの階段"}, "cc..../cddd../aadeff/aaeeef/bbbeff"},
    {{"The box with ears", "耳つきの箱"}, "c....b/ccddbb/ceedbf/aaedff/.eeff."},
    {{"Dreaming of fish", "おさかなの夢"}, ".cabf.f/ccabfff/ceabgg./eeebdgg/.eddd.g"},
    {{"Everyone's home", "みんなのおうち"}, "...d.../.dddgg./bbeccgg/beeeccg/.fefaa./.fffaa."},
    // basket
    {{"Room for a big one", "大きな新入り"}, ".bddd/bbcdd/bccca/..caa"},
    {{"Wicker nap", "籐のおひるね"}, "ccc./ddc./ddbb/daab/.a.b"},
    {{"Loaf of bread", "食パンずわり"}, "..ddd/aaddd/.bcc./.bccc"},
    {{"Picnic", "ピクニック"}, "...c./adccc/addce/bbdee/...ee"},
    {{"Apple picking", "りんごがり"}, "..dd./..d../eedcc/eeebc/aabbc/.aab."},
    {{"Market day", "朝市の日"}, "b...e/bbaae/bceee/cccdd/.cdd."},
    {{"Knitting time", "あみものの時間"}, ".ccc./.bbc./.ebb./.eee./aeddd/aa.dd"},
    {{"Overflowing", "あふれそう"}, ".cceee/aaceff/.cceff/.dddff/bbdd.."},
    {{"Heavy to carry", "持ち上がらない"}, "f..../fffaa/fddc./ddccc/beec./beee."},
    {{"A full basket", "かごいっぱい"}, ".bbbba./.c...a./cccfdad/eeefddd/.eefff."},
    // drawer
    {{"My toy", "ぼくのおもちゃ"}, "dddbb/.dbb./.d*a./.cca./.ccc. playful:a"},
    {{"Left ajar", "あけっぱなし"}, "bbbd/b*dd/ccdd/.ca./ccaa playful:c"},
    {{"Odds and ends", "こまごまもの"}, ".bbaa/d*bcc/ddcc./ddc.. playful:b"},
    {{"Lost button", "なくしたボタン"}, "aeee./aeecc/ddcc./ddd*b/...bb playful:d"},
    {{"Little bell", "ちいさな鈴"}, "..ef../.eeff./.eeff./a*bbbd/accddd/..cc.. playful:b"},
    {{"The kitten's turn", "子ねこの番"}, ".bbb./aa*ce/dddcc/d.dc. playful:a"},
    {{"Pencil tray", "えんぴつ入れ"}, "ceee../ce*bd./ceabd./c.abdd playful:b"},
    {{"Secret stash", "ひみつの宝もの"}, "aeed./aeddd/.ecdb/ccc*b/ffff./f.... playful:c"},
    {{"It won't shut", "しまらない"}, "..addd/.aaed./eeeed./.ccf*b/cccbbb playful:f"},
    {{"Bow tie", "ちょうネクタイ"}, "cb...ee/cbd.ffe/cbddfge/c*d.fgg/aa...gg playful:a"},
    // laundry
    {{"Shh!", "しーっ"}, "eeeea/edbca/.dbc./ddbcc/..b.. sleeper:d noisy:c"},
    {{"Warm towels", "ほかほかタオル"}, ".cc./.bc./bbcd/baad/eddd sleeper:c noisy:e"},
    {{"Tiptoe", "ぬき足さし足"}, "ddcea./.dceab/.dceeb/..ce.b sleeper:b noisy:d"},
    {{"Fresh from the line", "とりこみたて"}, "a...d/acbdd/ccbfd/.ebf./.ebf./eeeff sleeper:e noisy:a"},
    {{"Odd sock", "かたほうのくつ下"}, "bbb.../eee.../fec.../fecc../fffcdd/.aaddd sleeper:a noisy:e"},
    {{"Folded neatly", "きちんとたたんで"}, ".cc.d/.fffd/eeefd/eaabb/.aabb sleeper:e noisy:d"},
    {{"Five more minutes", "あと5分"}, "..cdd./cccdaa/.eedd./.eebbf/.e..bb sleeper:c noisy:f"},
    {{"Fur on everything", "毛だらけ"}, "fffeee/.faaeg/cfaagg/ccdbbg/.ddbbg sleeper:f noisy:g"},
    {{"Deep sleep", "ぐっすり"}, "aab.eee/.abbede/ffccddd/.ffccg./..fgggg sleeper:e noisy:g"},
    {{"Favourite shirt", "お気に入りのシャツ"}, ".bb.ee./ddbfeee/dfffccc/d.gfc.c/..gaa../..ggg.. sleeper:c noisy:d"},
    // suitcase
    {{"Who stays home?", "おるすばんはだれ"}, ".aadd./eaadcc/eeeddc/e....c spare:zig4"},
    {{"Weekend away", "週末旅行"}, "cccdb/cdddb/.aadb/.aa.b spare:why5"},
    {{"Take me too", "つれてって"}, "..e./eeea/ebca/bbcc/b..c spare:pee5"},
    {{"Stowaway", "こっそり同行"}, ".faa/.faa/ffbb/.ebb/eeec/.ecc spare:zig4"},
    {{"Carry-on", "機内持ちこみ"}, "..fe../fffeaa/feeeaa/bbbddd/b....d spare:cup5"},
    {{"Souvenirs", "おみやげ"}, "...ee./ggeedd/ggfffd/ggffdd/..bbaa/..b.aa spare:plus5"},
    {{"Overweight", "重量オーバー"}, "gg..e/bggce/bfgce/fffce/.fddd spare:square"},
    {{"Sit on the lid", "ふたに乗って"}, "dd.bff/dggbcf/.egbcf/.eggcf/eee.c. spare:square"},
    {{"Last call", "最終案内"}, "hh.b.aa/dhcbgaa/dhcbgee/dhcggge/d.....e spare:cup5"},
    {{"Take-off", "いざ離陸"}, "...e.../..eee../aagefff/aagbbff/..ghh../..ggh../.ccchh. spare:tee4"},
    // sink
    {{"Not next to you", "となりはいや"}, ".cca./ccdab/dddbb/d...b rivals:bc"},
    {{"Cool porcelain", "ひんやり陶器"}, "bbccc./.bbcc./dddaaa/ddd.e. rivals:ab"},
    {{"Cold shoulder", "そっぽ"}, "..bbc/ddddc/daaec/.aa.c rivals:ac"},
    {{"Soap opera", "あわや大げんか"}, "...bbb/ceeddd/cceed./cffeaa/ff..aa rivals:be"},
    {{"Tooth mug", "はみがきコップ"}, "afff../adffcc/dddb.c/edebbc/eeeb.. rivals:cd"},
    {{"Staring match", "にらめっこ"}, "..bb../eeebb./efeccc/.fffc./.fddd./aaad.. rivals:bf"},
    {{"Keep the peace", "まあまあ"}, "ccaaf/ecfff/ecfdd/eebbd/e.b.d rivals:ef"},
    {{"Morning rush", "朝の順番待ち"}, ".d..ff/.ddfff/eeddb./ecbbb./ecggga/.ccgaa/...ga. rivals:dg"},
    {{"Truce", "ひとまず休戦"}, "gggfff/.cgaff/ccgaee/cbdae./.bdde./.bd... rivals:eg"},
    {{"Dripping tap", "ぽたぽた蛇口"}, "..bbb../...e.../gggeee./gggaadd/ccccffd/....ffd/.....f. rivals:dg"},
    // window
    {{"A patch of sun", "ひだまり"}, ".ccc/.dc./ddcb/adbB/adbb"},
    {{"Early light", "朝のひかり"}, ".cccc/.cbb./dddbb/dddeb/.Aaa."},
    {{"Bird watching", "小鳥の見はり"}, "eecc../Becdaa/beedaa/b.ddd."},
    {{"Lace curtain", "レースのカーテン"}, "ffffcb/faaccb/.aaceB/ddeee./.dd..."},
    {{"Sun shower", "お天気雨"}, "..dd.../.ddeee./aabffec/Abbffcc/.b.f.c."},
    {{"Best seat", "特等席"}, ".g...c/.ggdcc/.ggddF/.eedff/aaeff./aaebb./...bb."},
    {{"Warm glass", "ぬくいガラス"}, ".cc...a/bcffffa/bggfdea/bggddee/bggd..E"},
    {{"Long afternoon", "ながい午後"}, "cc..e./bcceee/bAfge./bafdd./bfffdd"},
    {{"Golden hour", "夕やけどき"}, "eedddh/.edhhh/eebhc./.gbcC./.gbff./ggffaa/....aa"},
    {{"High noon", "まんまるお日さま"}, "...D.../.cddaa./.cdgaa./ggggeee/.bbfef./.bbfff./...h..."},
    // tub
    {{"Cats are liquid", "ねこは液体"}, "a...d./abccd./bbbcd./.bccdd noodle:d"},
    {{"Round the bend", "くねくね"}, "bbaa/.bc./.bc./cccd/dddd noodle:d"},
    {{"No water, please", "お湯はぬきで"}, "aaaa./.ddcc/dddbc/..bbc/..bbc noodle:d"},
    {{"Bubbles", "あわあわ"}, ".db.a/ebbba/eebca/.eecc/....c noodle:e"},
    {{"Rubber duck", "あひるちゃん"}, ".ee..../eee..../.bb...d/.baaddd/.bacccd/..aacc. noodle:e"},
    {{"Long soak", "長風呂"}, "e.ed./eeedd/ccccd/.aabb/.aabb noodle:e"},
    {{"Down the drain", "うずまき"}, ".bccc/bbcd./bddd./.aad./.aaee/.eee. noodle:e"},
    {{"Hot spring", "温泉気分"}, ".....ff/.cccbff/.cdbbef/dddbeee/..aaae. noodle:f"},
    {{"Brimming", "なみなみ"}, "ddf.f./.dfff./.daabb/cdaabb/cceeee/c..e.. noodle:f"},
    {{"Toy whale", "くじらのおもちゃ"}, ".....aaa/becc..g./bedcc.gg/bedddfgg/.eeffff. noodle:g"},
    // bed
    {{"Side by side", "となりどうし"}, ".cc.d/cccdd/aabbd/aabbd friends:cd"},
    {{"One pillow", "まくらはひとつ"}, ".eee./.ceeb/ccaab/cdaab/ddd.b friends:ab"},
    {{"Under the quilt", "ふとんの中"}, "b.ed./bbddd/baadc/.accc friends:ac"},
    {{"Sleepover", "おとまり会"}, "aaff./aaff./bcffe/bceee/bcedd/bc.d. friends:af"},
    {{"Crescent moon", "三日月"}, "..ddee/.cdee./ccdd../cbaa../.baaf./..ffff friends:bc"},
    {{"Bedtime story", "ねる前のおはなし"}, ".bg.c./.bgccd/aagcdd/aaggde/fffeee/f..... friends:ab"},
    {{"Cold toes", "つめたい足"}, "ggg..../gggcddd/.bccfed/bbcffe./aaaafe./....fee friends:bg"},
    {{"Same dream", "おなじ夢"}, "aaaaggg/.dbbggc/dddbecc/.dffeec/.ff..ee friends:bd"},
    {{"No room for you", "人の場所がない"}, "aabbe../aahee../hhhecdd/hfggcd./ffggc../f.g.c.. friends:ab"},
    {{"Good night", "おやすみなさい"}, "ff....../fffb...d/hggbaadd/hggbaade/hhgcccee/h......e friends:ad"},
    // planter
    {{"Seedlings", "ふたば"}, "aadd/Aabd/c*bd/ccbd/.cc. playful:b"},
    {{"Cat grass", "ねこ草"}, "dd..../bdfeaa/bdfee./bffce./b..cc. sleeper:a noisy:d friends:ef"},
    {{"Muddy paws", "どろんこの足"}, "cccb../.c*bba/.cdbaa/dddde. playful:b rivals:ad"},
    {{"Repotting", "うえかえ"}, "eefff/.Eebf/.geb./.gcba/ggcba/..cc. spare:plus5"},
    {{"Tulip", "チューリップ"}, "d.e.b/deeeb/dggaa/dgfAa/.gff./..f../.ccc. friends:dg"},
    {{"Climbing vine", "のびるつる"}, ".aaa./e*ccc/ddffc/ddbff/dbbbf/..b.. playful:e noodle:f"},
    {{"In the shade", "葉っぱのかげ"}, "gg..fh/ggffff/ggeee./bbcde./bccde./.cddd. sleeper:f noisy:d spare:long4"},
    {{"Overgrown", "のびほうだい"}, "aa..eb/aaeeeb/.cefff/.cgfff/.cddd./.c.d.. rivals:de friends:fg"},
    {{"Morning glory", "あさがお"}, "eeeccb./eeccbbb/Dddaab./.ddaaf./.ggggf./.g..fff noodle:g"},
    {{"Prize cactus", "じまんのサボテン"}, "c..i..d/c.ggg.d/chhhged/chhheEd/.aafef./.aafff./..bbb.. sleeper:i noisy:h"},
    // gift
    {{"For you", "あなたへ"}, "ccc../dcaaa/dca*b/dddbb/...bb playful:a friends:bd"},
    {{"Wrapping paper", "つつみ紙"}, ".dffg/dddf./eeeff/eccaa/.c.aa rivals:cf spare:long4"},
    {{"Curly ribbon", "くるくるリボン"}, ".baaf../bbbaaee/cccddee/cgggdee/c.ggdd. sleeper:d noisy:f noodle:g"},
    {{"Do not shake", "ふらないでね"}, "Bbbaa/dbf*a/ddfff/.dee./.eec./.ccc. playful:f"},
    {{"With love", "心をこめて"}, ".ee.cf./eecccff/haagggf/.aaggg./..bbb../...b... friends:ah spare:ell4"},
    {{"Surprise!", "びっくり箱"}, "aaeee../aaedgff/cCddg*f/.cdgghf/bbbhhhh playful:g sleeper:a noisy:b"},
    {{"Tied with a bow", "ちょうちょ結び"}, ".fffaa/ddffaa/.ddeee/.bbece/.bbgc./.gggc./.g..c. friends:cg noodle:g"},
    {{"Party guests", "パーティーのお客"}, ".dfhhe./ddfhhee/dffhh*e/.ggaac./gggaacc playful:c rivals:gh spare:long3"},
    {{"Just the box, thanks", "箱だけください"}, "...f.../gggffaa/ggbffaa/.cbdee./ccbDeee/..bdd.. friends:ef noodle:g"},
    {{"The cat's whiskers", "ねこづくし"}, "e......d/ee....dd/Eebfffdd/bbbggf*c/aahggfcc/.aaggcc. playful:c friends:gh"},
}};
// clang-format on

}  // namespace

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
       {"There is one cat too many. Who stays out?", "ねこが1匹多すぎます。おるすばんはだれ?"}},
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
  static const std::vector<NamedStage> stages = [] {
    std::vector<NamedStage> all;
    for (const DrawnBox& box : drawn_boxes) {
      const int index = static_cast<int>(all.size());
      std::string id = index < boxes_per_chapter
                           ? std::string(carton_ids[index])
                           : fmt::format("{}-{}", chapters()[chapter_of(index)].id,
                                         index % boxes_per_chapter + 1);
      all.push_back({std::move(id), box.name, *Stage::from_picture(box.picture)});
    }
    return all;
  }();
  return stages;
}

}  // namespace tsumeru::pack
