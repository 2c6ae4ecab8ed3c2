#include "pack/hint.h"

namespace tsumeru::pack {
namespace {

Message joined(const Message& first, const Message& second) {
  if (first.empty()) return second;
  return {{"{} {}", "{}{}"}, first, second};
}

Text for_a_cell(Technique technique) {
  switch (technique) {
    case Technique::gap:
      return {"{} covers the marked cell: any other way leaves a gap.",
              "印のマスには{}が入ります。ほかの入れ方では、すきまが残ります。"};
    case Technique::stranding:
      return {"{} covers the marked cell: any other way strands a cell or a cat.",
              "印のマスには{}が入ります。ほかの入れ方では、マスかねこが余ります。"};
    case Technique::chain:
    case Technique::cases:
      return {"{} covers the marked cell: any other way is stuck within a few cats.",
              "印のマスには{}が入ります。ほかの入れ方では、数匹先で行きづまります。"};
    default: return {"Only {} fits the marked cell.", "印のマスに入れるのは{}だけです。"};
  }
}

Text for_a_cat(Technique technique) {
  switch (technique) {
    case Technique::gap:
      return {"Anywhere else, {} would leave a gap.", "{}がほかの場所に入ると、すきまが残ります。"};
    case Technique::stranding:
      return {"Anywhere else, {} would strand a cell or a cat.",
              "{}がほかの場所に入ると、マスかねこが余ります。"};
    case Technique::chain:
    case Technique::cases:
      return {"With {} anywhere else, you are stuck within a few cats.",
              "{}がほかの場所に入ると、数匹先で行きづまります。"};
    default: return {"{} fits nowhere else.", "{}が入れるのはここだけです。"};
  }
}

Message why_move(const Reason& reason, Text name) {
  if (!reason.technique) {
    return {{"Nothing is plainly forced, but {} can go here.",
             "決め手はありませんが、{}はここに入れます。"},
            name};
  }
  if (!reason.cells.empty()) return {for_a_cell(*reason.technique), name};
  Message place(for_a_cat(*reason.technique), name);
  if (!reason.rules_out_spare || reason.wish) return place;
  return joined({{"{} can't be the one too many.", "{}は、おるすばんではありません。"}, name},
                place);
}

Message why_stuck(const Trouble& trouble, const std::vector<Text>& names) {
  switch (trouble.kind) {
    case Trouble::Kind::wish: return {};
    case Trouble::Kind::gap:
      return Text{"Nobody can fill the marked gap.", "印のすきまは、だれにも埋められません。"};
    case Trouble::Kind::bare_cell:
      return Text{"Nobody fits the marked cell.", "印のマスには、だれも入れません。"};
    case Trouble::Kind::homeless:
      return {{"{} has no place left.", "{}の入る場所がありません。"}, names[trouble.cat]};
    case Trouble::Kind::area:
      return Text{"The one too many is in the box.", "おるすばんのねこが箱に入っています。"};
    default:
      return Text{"The rest can't all fit like this.",
                  "このままでは、残りのねこが入りきりません。"};
  }
}

Message whom_to_take_out(const std::vector<int>& cats, const std::vector<Text>& names) {
  if (cats.size() == 1) return {{"Take out {}.", "{}を出しましょう。"}, names[cats[0]]};
  if (cats.size() == 2)
    return {{"Take out {} and {}.", "{}と{}を出しましょう。"}, names[cats[0]], names[cats[1]]};
  return {{"Take out the {} marked cats.", "印の{}匹を出しましょう。"}, cats.size()};
}

}  // namespace

Message explain(const Hint& hint, const std::vector<Text>& names) {
  const Reason& reason = hint.reason;
  const Message wish = reason.wish ? describe(*reason.wish, names) : Message();
  if (hint.move) return joined(wish, why_move(reason, names[hint.move->cat]));
  if (hint.take_out.empty()) return {};
  return joined(wish,
                joined(why_stuck(reason.trouble, names), whom_to_take_out(hint.take_out, names)));
}

}  // namespace tsumeru::pack
