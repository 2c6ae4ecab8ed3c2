#include "typing/import/import.h"

#include "support/support.h"
#include "typing/import/encoding.h"
#include "typing/import/notation.h"
#include "typing/import/own_csv.h"
#include "typing/word_list.h"

namespace tsumeru::typing {
namespace {

using namespace std::string_view_literals;

/// The words as "text[reading]=meaning", then the skipped lines as "!3", between bars.
std::string imported(std::string_view text, const ColumnNames& names = {}) {
  const Result<Import> import = import_words(text, names);
  if (!import) return import.error().message().english();
  std::string summary;
  for (const Word& word : import->words) {
    summary += "|" + word.text + (word.reading.empty() ? "" : "[" + word.reading + "]") +
               (word.meaning.empty() ? "" : "=" + word.meaning);
  }
  for (const Error& row : import->skipped) summary += "|!" + std::to_string(row.line);
  return summary.substr(1);
}

void expect_all(std::string_view expected, std::initializer_list<std::string_view> files) {
  for (const std::string_view file : files) EXPECT_EQ(imported(file), expected) << file;
}

TEST(Import, AnAccentThatCameApartFromItsLetterIsKept) {
  const Words words =
      test::must(import_words("Ka\u0308se,cheese\nE\u0301te\u0301,summer\ngarc\u0327on,boy\n"))
          .words;
  ASSERT_EQ(words.size(), 3);
  EXPECT_EQ(words[0].text, "Käse");
  EXPECT_EQ(words[1].text, "Été");
  EXPECT_EQ(words[2].text, "garçon");
}

TEST(Import, FindsTheSeparator) {
  expect_all("cat=猫|give up=やめる|dog=犬",
             {"cat,猫\rgive up,やめる\rdog,犬", "cat;猫;\ngive up;やめる;\ndog;犬;\n",
              "\"cat\", \"猫\"\n\"give up\", \"やめる\"\n\"dog\", \"犬\"",
              "cat - 猫\ngive up - やめる\ndog - 犬", "cat 猫\ngive up やめる\ndog 犬",
              "cat　猫\ngive up　やめる\ndog　犬", "cat：猫\ngive up：やめる\ndog：犬",
              "1. cat: 猫\n2. give up: やめる\n3. dog: 犬", "cat,猫;give up,やめる;dog,犬;",
              "sep=;\ncat;猫\ngive up;やめる\ndog;犬", "cat\t猫\n\ngive up\tやめる\n\ndog\t犬",
              "| Word | Meaning |\n|---|---|\n| cat | 猫 |\n| give up | やめる |\n| dog | 犬 |"});
  expect_all("a|b|c|d|e",
             {"a, b, c, d, e", "a b c d e\n", "a,\nb,\nc,\nd,\ne", "- a\n- b\n- c\n- d\n- e"});
}

TEST(Import, LeavesSeparatorsInsideCells) {
  EXPECT_EQ(imported("run;走る, 営む\nset;置く, 組"), "run=走る, 営む|set=置く, 組");
  EXPECT_EQ(imported("run,走る, 営む\ncat,猫\ndog,犬"), "run=走る, 営む|cat=猫|dog=犬");
  EXPECT_EQ(imported("cat\nyes, I do\ndog"), "cat|yes, I do|dog");
  EXPECT_EQ(imported("cat\ndog\t犬\nox\nant"), "cat|dog=犬|ox|ant");
}

TEST(Import, ReadsQuotesAndCountsTheLinesInThem) {
  EXPECT_EQ(imported("run,\"走る,\r\n\"\"営む\"\"\"\n犬,犬\ncat,猫"),
            "run=走る, \"営む\"|cat=猫|!3");
  EXPECT_EQ(imported("\"hi\" there\tやあ\ncat\t猫"), "\"hi\" there=やあ|cat=猫");
  EXPECT_EQ(imported("cat,猫\n\"dog,犬\nox,牛"), "cat=猫|ox=牛|!2");
}

TEST(Import, TellsHeadersAndTitlesFromWords) {
  expect_all("cat=猫|dog=犬",
             {"Unit 3\ncat,猫\ndog,犬", "第3課,\n\n英語,日本語\ncat,猫\ndog,犬",
              "Report\nExported,2025-04-01\n\nword,meaning\ncat,猫\ndog,犬",
              "Front\tBack\ncat\t猫\ndog\t犬", "Word,Nihongo\ncat,猫\ndog,犬",
              "品詞,意味（日本語）,英単語,例文\n名,猫,cat,A cat.\n名,犬,dog,A dog.",
              "単語,読み,意味\ncat,キャット,猫\ndog,ドッグ,犬",
              "No,単語,意味,No,単語,意味\n1,cat,猫,2,dog,犬"});
  EXPECT_EQ(imported("word,単語\nmeaning,意味\ncat,猫"), "word=単語|meaning=意味|cat=猫");
  EXPECT_EQ(imported("give up\ncat,猫\ndog,犬"), "give up|cat=猫|dog=犬");
  EXPECT_EQ(imported("Words\ncat\nword\n"), "cat|word");
  EXPECT_EQ(imported("word,meaning\ncat,猫\nword,meaning\ndog,犬"), "cat=猫|dog=犬|!3");
  EXPECT_EQ(test::must(import_words("Unit 3\ncat,猫\ndog,犬")).name, "Unit 3");
}

TEST(Import, FindsColumnsByContent) {
  expect_all("cat=猫|dog=いぬ",
             {"猫,cat\nいぬ,dog", "1,cat,猫\n2,dog,いぬ", "A1,cat,猫\nA2,dog,いぬ",
              "cat,kæt,猫\ndog,dɔg,いぬ", "cat,キャット,猫\ndog,ドッグ,いぬ"});
  expect_all("猫[ねこ]=cat|食べる[たべる]=eat",
             {"猫,ねこ,cat\n食べる,たべる,eat", "cat,ねこ,猫\neat,たべる,食べる",
              "ねこ\t猫\tcat\nたべる\t食べる\teat", "猫 ねこ cat\n食べる たべる eat",
              "English,Japanese,Kana\ncat,猫,ねこ\neat,食べる,たべる",
              "猫,ねこ,neko,cat\n食べる,たべる,taberu,eat",
              "漢字,読み,意味\n猫,ねこ、ネコ,cat\n食べる,たべる,eat"});
  EXPECT_EQ(imported("a small furry pet\tcat\nit barks at night\tdog"),
            "cat=a small furry pet|dog=it barks at night");
  EXPECT_EQ(imported("漢字,かな,英語\n猫,ねこ,cat\n,これ,this"), "猫[ねこ]=cat|これ[これ]=this");
}

TEST(Import, ReadsAnkiMarkupAndFurigana) {
  const std::string_view ruby =
      "<ruby>食<rt>た</rt></ruby>べ<ruby>物<rp>(</rp><rt>もの</rt><rp>)</rp></ruby>\t"
      "<i>food</i>\nお<ruby>茶<rt>ちゃ</ruby>[sound:a.mp3]\t{{c1::tea::hint}}";
  expect_all(
      "食べ物[たべもの]=food|お茶[おちゃ]=tea",
      {"食[た]べ 物[もの]\tfood\nお 茶[ちゃ]\ttea", "食べ物（たべもの）,food\nお茶【おちゃ】,tea",
       "食べ物\t食[た]べ物[もの]\tfood\nお茶\tお茶[ちゃ]\ttea",
       "#separator:Pipe\n#columns:Meaning|Word\nfood|食べ物[たべもの]\ntea|お茶[おちゃ]", ruby});
  EXPECT_EQ(imported("#html:true\nR&amp;D\t\"a<br>b &#x3c; <img src=\"\"x\"\">\""), "R&D=a b <");
  EXPECT_EQ(imported("#html:false\n<b>\t<b>太字</b>"), "<b>=<b>太字</b>");
  EXPECT_EQ(imported("cat,<script>x()</script>\ndog,犬\nox,牛"),
            "cat=<script>x()</script>|dog=犬|ox=牛");
}

TEST(Import, ReadsMarkupInCapitals) {
  EXPECT_EQ(imported("GIVE&NBSP;UP[SOUND:0.MP3]\t{{C1::やめる}}"), "GIVE UP=やめる");
  EXPECT_EQ(imported("CAT[SOUND:0.MP3],猫\ndog,犬\nox,牛"), "CAT=猫|dog=犬|ox=牛");
}

TEST(Import, FindsAnkiColumnsThatWereMovedOrDeleted) {
  for (const std::string_view row :
       {"g{0}x\tBasic\tEnglish\t{1}\t{2}\tunit3\n", "unit3\t{2}\t{1}\tEnglish\tBasic\tg{0}x\n",
        "Basic\tEnglish\t{1}\t{2}\tunit3\n"}) {
    std::string file = "#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n";
    for (const auto& [word, meaning] :
         {std::pair{"cat", "猫"}, {"dog", "犬"}, {"ox", "牛"}, {"ant", "蟻"}}) {
      file += fmt::format(fmt::runtime(row), file.size(), word, meaning);
    }
    EXPECT_EQ(imported(file), "cat=猫|dog=犬|ox=牛|ant=蟻") << file;
  }
}

TEST(Import, NotesExtraCellsThatJoinAMeaning) {
  const Import import = test::must(import_words("cat,猫\ndog,犬,N5\nox,牛"));
  EXPECT_EQ(import.words[1].meaning, "犬,N5");
  EXPECT_EQ(import.notes.back().english(),
            "Extra cells are joined to the meaning (rows: 1, first on line 2).");
}

TEST(Import, LabelsAreNoHeader) {
  expect_all("cat=猫|dog=犬|ox=牛|ant=蟻",
             {"English,Japanese,cat,猫\nEnglish,Japanese,dog,犬\nEnglish,Japanese,ox,牛\n"
              "English,Japanese,ant,蟻",
              "#deck column:1\n#tags column:4\nEnglish\tcat\t猫\tvocab\nEnglish\tdog\t犬\tvocab\n"
              "English\tox\t牛\nEnglish\tant\t蟻"});
}

TEST(Import, ReadsWhatIsPastedFromPagesAndChats) {
  expect_all("cat=猫|dog=犬", {"cat\n猫\n\ndog\n犬\n", "```csv\ncat,猫\ndog,犬\n```\n",
                               "```json\n// Pets\n{\"cat\": \"猫\", \"dog\": \"犬\"}\n```",
                               "Animals,\ncat,猫\ndog,犬"});
  EXPECT_EQ(imported("猫\tねこ (cat)\n犬\tいぬ - dog"), "猫[ねこ]=cat|犬[いぬ]=dog");
}

TEST(Import, TypesAReadingOnlyWhereItBelongsToJapanese) {
  EXPECT_EQ(imported("単語,読み\ncat,キャット\ndog,ドッグ\n牛,うし"), "cat|dog|牛[うし]");
  EXPECT_EQ(imported("単語,読み\nCD,シーディー\n犬,いぬ\n牛,うし"),
            "CD[シーディー]|犬[いぬ]|牛[うし]");
  EXPECT_EQ(imported("ひらがな,英語\nねこ,cat\nいぬ,dog"), "ねこ=cat|いぬ=dog");
}

TEST(Import, SetsAsideWhatIsNoWordOrMeaning) {
  expect_all("cat=猫|run=走る",
             {"cat,名,猫\nrun,動,走る", "n.,cat,猫\nv.,run,走る", "cat（猫）\nrun (走る)"});
  EXPECT_EQ(imported("cat,猫\ndog,犬\nUnit 2\nox,牛"), "cat=猫|dog=犬|ox=牛|!3");
  EXPECT_EQ(imported("English,French\ncat,chat\ndog,chien"), "cat=chat|dog=chien");
  EXPECT_EQ(imported("English,英語\ncat,猫"), "English=英語|cat=猫");
}

TEST(Import, ReadsJson) {
  EXPECT_EQ(imported("{\"tags\": [], \"words\": [\n\"word\",\n\"猫\",\nnull, \"a\\\"]\"]}"),
            "word|a\"]|!3|!4");
  expect_all("dog=犬|cat=猫",
             {R"({"dog": "犬", "cat": "猫"})", R"([["dog", "犬"], ["cat", "猫"]])",
              "{ // Pets\n\"dog\": \"犬\",\n\"cat\": \"猫\",\n}",
              R"([{"trans": ["犬"], "name": "dog"}, {"name": "cat", "trans": ["猫"]}])"});
  EXPECT_EQ(imported("{\"words\": [\n\"a\""), "line 2: the JSON is cut off");
}

TEST(Import, FoldsWordsIntoKeysAndLeavesMeanings) {
  EXPECT_EQ(imported("ｄｏｎ’ｔ　ｇｏ,（人）に～\nｺｰﾋｰ,ｺｰﾋｰ\ncafe\u0301\u200b,店"),
            "don't go=（人）に～|コーヒー=ｺｰﾋｰ|café=店");
}

TEST(Import, GivesAReasonForEachSkippedRow) {
  const Import import =
      test::must(import_words("word,meaning\ncat,猫\n犬,dog\n☆,星\n,空\nox;うし\nb\xff,蜂\n" +
                              std::string(101, 'a') + ",長"));
  const auto reasons = {"no reading", "no key types", "missing", "separator", "garbled", "longer"};
  ASSERT_EQ(import.skipped.size(), reasons.size());
  int line = 3;
  for (const char* reason : reasons) {
    const Error& row = import.skipped[line - 3];
    EXPECT_EQ(row.line, line++);
    EXPECT_TRUE(test::fails_with(Status(row), reason));
  }
}

TEST(Import, NamesTheCauseOfARefusal) {
  for (const char* empty : {"", "\n\n", "word,meaning\n", "[]", "{\"words\": []}", "単語\n"}) {
    EXPECT_EQ(imported(empty), "the file holds no words") << empty;
  }
  EXPECT_TRUE(
      test::fails_with(import_words("単語,意味\n猫,cat\n犬,dog"), "line 2: \"猫\" has kanji"));
  EXPECT_TRUE(test::fails_with(import_words("word,word,meaning\na,b,c"), "two columns are headed"));
  EXPECT_EQ(imported("No,Word,Meaning\n1,,cat\n2,,dog"), "the column of words, \"Word\", is empty");
  expect_all("the file holds row numbers but no words", {"1,\n2,\n3,", "1.\n2.\n3."});
  EXPECT_TRUE(test::fails_with(import_words("<!DOCTYPE html>\n<p>cat"), "HTML"));
}

/// The word of a one-row list as "text:keys", and then its alternatives.
std::string typed(const std::string& text, const std::string& reading = "") {
  const Result<Import> import =
      import_words("word\treading\tmeaning\n" + text + "\t" + reading + "\tx");
  if (!import) return "refused";
  const Word& word = import->words[0];
  std::string summary = word.text + ":" + guide_of(word);
  for (const std::string& other : word.alternatives) summary += "|" + other;
  return summary;
}

TEST(Notation, PlaceholdersAreShownAndNotTyped) {
  EXPECT_EQ(typed("〜から〜まで"), "〜から〜まで:karamade");
  EXPECT_EQ(typed("not only ~ but also ~"), "not only ~ but also ~:not only but also");
  EXPECT_EQ(typed("look … up"), "look ... up:look up");
  EXPECT_EQ(typed("-様", "-さま"), "-様:sama");
  EXPECT_EQ(typed("~"), "~:~");
}

TEST(Notation, NotesAreDropped) {
  EXPECT_EQ(typed("(to) swim [vi]"), "swim:swim|to swim");
  EXPECT_EQ(typed("colo(u)r"), "color:color|colour");
  EXPECT_EQ(typed("勉強(べんきょう)(する)"), "勉強:benkyou");
  EXPECT_EQ(typed("静か（な）", "しずか"), "静か:shizuka");
  EXPECT_EQ(typed("散歩(する)"), "refused");
  EXPECT_EQ(typed("元気(な)"), "refused");
  EXPECT_EQ(typed("名(な)"), "名:na");
  EXPECT_EQ(typed("乗(の)る"), "乗る:noru");
  EXPECT_EQ(typed("print()"), "print():print()");
}

TEST(Notation, AlternativesAreParted) {
  EXPECT_EQ(typed("grey / gray"), "grey:grey|gray");
  EXPECT_EQ(typed("take/have a bath"), "take a bath:take a bath|have a bath");
  EXPECT_EQ(typed("七", "なな、しち"), "七:nana|しち");
  EXPECT_EQ(typed("km/h"), "km/h:km/h");
  EXPECT_EQ(typed("はい、そう"), "はい、そう:hai,sou");
}

TEST(Notation, FuriganaGiveTheirFirstReading) {
  EXPECT_EQ(typed("食[た,たべる;k2]べる"), "食べる:taberu");
  EXPECT_EQ(typed("お茶(ちゃ)"), "お茶:ocha");
  EXPECT_EQ(typed("20歳[はたち]"), "20歳:hatachi");
  EXPECT_EQ(typed("ここ[;h]に 居[い;h]る"), "ここに居る:kokoniiru");
}

TEST(Notation, EveryLatinLetterAndImeMarkHasKeys) {
  EXPECT_EQ(typed("cœur"), "cœur:coeur");
  EXPECT_EQ(typed("Čeşłő"), "Čeşłő:ceslo");
  EXPECT_EQ(typed("『あ・い』"), "『あ・い』:[a/i]|z[あz/いz]");
}

TEST(Import, TakesRomajiForAReadingOnlyOfKanji) {
  expect_all(
      "東京[toukyou]=capital|すし=raw fish",
      {"東京,Tōkyō,capital\nすし,sushi,raw fish", "capital,toukyou,東京\nraw fish,sushi,すし",
       "Romaji,Word,Meaning\ntoukyou,東京,capital\nsushi,すし,raw fish",
       "Kanji,Pronunciation,English\n東京,toukyou,capital\nすし,sushi,raw fish"});
  EXPECT_EQ(imported("romaji,english\nneko,cat\ninu,dog"), "neko=cat|inu=dog");
  EXPECT_EQ(imported("name,名前\nsea,海\nrain,雨"), "name=名前|sea=海|rain=雨");
}

TEST(Import, TellsExamplesFromMeanings) {
  expect_all("cat=猫|dog=犬", {"cat\t私は猫が好きです。\t猫\ndog\t犬が走っている。\t犬",
                               "The cat is asleep.\tcat\t猫\nMy dog can swim.\tdog\t犬"});
  EXPECT_EQ(imported("cat\tmy cat sleeps\tfeline\ndog\tthe dog barks\tcanine"),
            "cat=feline|dog=canine");
  EXPECT_EQ(imported("猫\tねこ\tIt is a pet.\n犬\tいぬ\tIt can bark."),
            "猫[ねこ]=It is a pet.|犬[いぬ]=It can bark.");
}

TEST(Import, ReadsNestedJsonYamlAndMarkdown) {
  expect_all(
      "cat=猫|dog=犬",
      {R"({"data": {"units": [{"title": "A", "cards": [{"front": "cat", "back": "猫"}]},
          {"title": "B", "cards": [{"front": "dog", "back": "犬"}]}]}, "version": 2})",
       R"({"cat": {"pos": "n", "meaning": "猫"}, "dog": {"pos": "n", "meaning": "犬"}})",
       R"({"A": {"cat": "猫"}, "B": {"dog": "犬"}})", R"({"cat": ["猫"], "dog": ["犬"]})",
       R"([{"word": "cat", "senses": [{"gloss": ["猫"]}], "examples": [{"text": "A cat."}]},
           {"word": "dog", "senses": [{"gloss": ["犬"]}]}])",
       "[\"cat\", \"猫\"]\n[\"dog\", \"犬\"]\n",
       "title: Pets\nwords:\n  - en: cat\n    ja:\n      - 猫\n  - en: \"dog\"\n    ja: [犬]",
       "cat:\n  meaning: 猫\ndog:\n  meaning: 犬",
       "---\n- {word: cat, meaning: 猫}\n- {word: dog, meaning: '犬'}",
       "# Pets\n## A\n* **cat** - 猫\n## B\n* **dog** - 犬",
       ("Noun | 意味\n--|--\n**cat** | 猫\n\n### More\n| 意味 | No. | Animal |\n|:-|-|-|\n"
        "| 犬 | 1 | `dog` |"),
       "| cat | 猫 |\n|---|---|\n| dog | 犬 |"});
  EXPECT_EQ(imported(R"({"pets": ["cat", "dog"], "farm": ["ox"]})"), "cat|dog|ox");
  EXPECT_EQ(imported("{\"word\": \"cat\"}\n{\"word\": \n{\"word\": \"dog\"}"), "cat|dog|!2");
}

TEST(Import, KeepsDefinitionsWhole) {
  EXPECT_EQ(imported("run\t走る\n営む\ncat\t猫\nhen\nox\t牛"), "run=走る 営む|cat=猫|hen|ox=牛");
  expect_all(
      "run=go fast; manage|cat=a pet|ox=a bull",
      {"run\tgo fast; manage;cat\ta pet;ox\ta\nbull;", "run,go fast; manage;cat,a pet;ox,a bull;"});
  EXPECT_EQ(imported("run\tgo\nfast\ncat\ta pet\nox\ta bull"), "run=go|cat=a pet|ox=a bull|!2");
}

TEST(Import, ColumnsCanBeChosen) {
  const std::string_view list = "Nr,Deutsch,Suomi\n1,Katze,kissa\n2,Hund,koira";
  EXPECT_EQ(imported(list, {.word = "suomi"}), "kissa=Katze|koira=Hund");
  EXPECT_EQ(imported("cat,ねこ\ndog,いぬ", {.word = "2"}), "ねこ=cat|いぬ=dog");
  EXPECT_EQ(imported("cat,ねこ\ndog,いぬ", {.meaning = "1"}), "ねこ=cat|いぬ=dog");
  EXPECT_EQ(imported("cat,ねこ\ndog,いぬ", {.meaning = "0"}), "cat|dog");
  EXPECT_EQ(imported("word,word,meaning\na,b,c", {.word = "2"}), "b=c");
  EXPECT_EQ(imported(list, {.word = "4"}), "there is no column 4; the last is 3");
  EXPECT_EQ(imported(list, {.reading = "Kana"}), "no column is headed \"Kana\"");
}

TEST(Import, SaysWhenTheColumnsAreDoubtful) {
  const std::string_view list = "cat,chat,Katze\ndog,chien,Hund";
  EXPECT_TRUE(test::must(import_words(list)).columns.is_doubtful);
  EXPECT_FALSE(test::must(import_words(list, {"1", "", "3"})).columns.is_doubtful);
  for (const char* clear : {"cat,猫\ndog,犬", "猫,ねこ,cat\n犬,いぬ,dog", "cat,chat\ndog,chien"}) {
    EXPECT_FALSE(test::must(import_words(clear)).columns.is_doubtful) << clear;
  }
}

TEST(Export, EveryCellIsTextAndComesBackTheSame) {
  const Words words{{"=1+1", "", "-ing"},
                    {"May 5", "", "007"},
                    {"true", "", "'tis \"so\", <b>"},
                    {"a(b)/c"},
                    {"colour", "", "色", {"color"}},
                    {"'", "", "# [x]"}};
  const std::string csv = write_own_csv(words);
  EXPECT_TRUE(csv.starts_with("\xEF\xBB\xBF"));
  for (const char* cell : {"\"'=1+1\"", "\"'-ing\"", "\"'May 5\"", "\"'007\"", "\"'true\""}) {
    EXPECT_NE(csv.find(cell), std::string::npos) << cell;
  }
  EXPECT_TRUE(test::must(import_words(csv)).words == words);
}

TEST(Import, WhateverComesOutCanBeStored) {
  const std::vector<std::string_view> parts{
      "\n", "\n",     "\t",   ",",  ";",    "\"", " ", "cat", "word", "意味", "猫",   "ねこ",
      "[",  "]",      "{",    "}",  ":",    "<",  ">", "#",   "&",    "1",    "\xe3", "(",
      ")",  "<ruby>", "<rt>", "\r", "読み", "　", "/", "~",   "- ",   ": ",   "|",    "|-|"};
  test::for_seeds(test::rounds(3000, 200'000), [&](Random& random) {
    std::string text;
    for (int count = random.below(24); count > 0; --count) text += random.pick(parts);
    const Result<Import> import = import_words(text);
    if (!import) return;
    EXPECT_TRUE(test::must(import_words(write_own_csv(import->words))).words == import->words)
        << text;
    const WordList list{import->name, import->words};
    EXPECT_TRUE(test::must(decode_word_list(encode_word_list(list))) == list) << text;
  });
}

TEST(Encoding, OnlyUtf8TextNeedsNoHost) {
  for (const auto text : {""sv, "cat"sv, "cat,猫"sv, "cat\n\0\0\x1a"sv}) {
    EXPECT_TRUE(is_already_text(text)) << text;
  }
  for (const auto bytes : {"cat,\x94\x4c"sv, "c\0a\0t\0"sv, "\0\0"sv}) {
    EXPECT_FALSE(is_already_text(bytes));
  }
}

TEST(Encoding, OtherKindsOfFileAreRefused) {
  EXPECT_TRUE(test::fails_with(check_list_file("\xD0\xCF\x11\xE0"), "as CSV"));
  EXPECT_TRUE(test::fails_with(check_list_file(std::string(most_list_bytes + 1, 'a')), "16 MB"));
  EXPECT_TRUE(test::fails_with(check_is_text("GIF89a\1\0\1\0\x80\0\0"sv), "not text"));
}

TEST(Encoding, AGuessOfWindows1252MustLookWestern) {
  const std::string list = std::string(80, 'a') + '\n';
  EXPECT_FALSE(is_doubtful(list + "créée, “Été”, Größe", "windows-1252"));
  EXPECT_TRUE(is_doubtful(list + "êîøêà", "windows-1252"));
  EXPECT_TRUE(is_doubtful(list + "\u008dL", "windows-1252"));
  EXPECT_TRUE(is_doubtful(list + "cafÃ©", "windows-1252"));
  EXPECT_TRUE(is_doubtful("cat,”L", "windows-1252"));
  EXPECT_FALSE(is_doubtful("cat,ねこねこ", "Shift_JIS"));
}

}  // namespace
}  // namespace tsumeru::typing
