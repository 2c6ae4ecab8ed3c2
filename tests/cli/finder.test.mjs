import assert from "node:assert/strict";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { assertRefused, cli, cliJson, scratchFolder } from "../support/cli.mjs";

/** The fumen of one page. */
function fumen(board, fields = {}) {
  const input = JSON.stringify({ pages: [{ board, ...fields }] });
  return cliJson(["fumen", "encode", "-"], { input }).text;
}

/** A working folder with these files, in which `finder` runs. */
function folder(t, files = {}) {
  const cwd = scratchFolder(t);
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), text);
  }
  const words = (line) => ["finder", ...line.split(" ")];
  const read = (name) => readFileSync(join(cwd, name), "utf8");
  return {
    read,
    rows: (name) => read(name).trimEnd().split("\n"),
    list: (name = ".") => readdirSync(join(cwd, name)).sort(),
    json: (line) => cliJson(words(line), { cwd }),
    refuses: (line, cause) => assertRefused(words(line), cause, { cwd }),
    run(line, status = 0) {
      const result = cli(words(line), { cwd });
      assert.equal(result.status, status, result.stderr);
      return result;
    },
  };
}

// Two rows with a gap four wide, which II, OO, JJ or LL fills.
const gapRows = ["XXXXXX____", "XXXXXX____"];
const gap = fumen(gapRows, { comment: "2" });
const drawn = `2\n${gapRows.join("\n")}\n`;
const pagesOf = (link) => cliJson(["fumen", "decode", link]).pages;

test("percent reads the default files, and logs its tree and its failures", (t) => {
  const patterns = "# Two\nI[IT]\nOO\nII\n";
  const here = folder(t, { "input/field.txt": drawn, "input/patterns.txt": patterns });
  const { stdout } = here.run("percent -td 1");
  assert.equal(here.read("output/last_output.txt"), stdout);
  assert.match(stdout, /\(duplicate\) = 4\n.*\( no dup\. \) = 3\n/);
  assert.match(stdout, /\nsuccess = 66\.67% \(2\/3\)\n/);
  assert.match(stdout, /\n\* -> 66\.67 %\n∟ I -> 50\.00 %\n∟ O -> 100\.00 %\n/);
  assert.match(stdout, /\nFail pattern \(max\. 100\)\n\[I, T\]\n/);
});

test("--json writes no file unless it is named, and queues are cut to what matters", (t) => {
  const here = folder(t);
  const odds = here.json(`percent -t ${gap} -p *,*,*!,*!,*! -H avoid -fc 2`);
  assert.deepEqual(odds, { success: 4, total: 49, failed: ["TT", "TI"] });
  assert.equal(here.json(`path -t ${gap} -p **`).unique, 4);
  assert.deepEqual(here.list(), []);
  here.json(`path -t ${gap} -p ** -o mine.txt -L 1`);
  assert.deepEqual(here.list(), ["mine_unique.html"]);
});

test("the command line overrules a fumen's comment, which overrules the files", (t) => {
  const here = folder(t, { "input/patterns.txt": "TTT" });
  const code = fumen(gapRows, { comment: "2 -p 'OTO; OOT' --hold avoid" });
  assert.deepEqual(here.json(`percent -t ${code}`).failed, ["OT"]);
  assert.deepEqual(here.json(`percent -t ${code} -H use`).failed, []);
  const quiz = fumen(gapRows, { comment: "#Q=[L](T)L" });
  assert.equal(here.json(`percent -t ${quiz} -c 2`).success, 1);
  const foreign = here.run(`percent -t ${fumen(gapRows, { comment: "3 -k use" })} -c 2`);
  assert.match(foreign.stderr, /comment .* is not applied: -k is not a flag/);
  here.refuses(`percent -t ${fumen(gapRows, { comment: "2 -lp ../notes" })}`, /comment.*output\//);
});

test("field and pattern files read the same however they were saved", (t) => {
  const savers = [(text) => `\ufeff${text.replaceAll("\n", " \r\n\r\n").toLowerCase()}`];
  savers.push((text) => Buffer.from(`\ufeff${text}`, "utf16le"));
  for (const save of savers) {
    const here = folder(t, { f: save(`# 盤面\n${drawn}`), p: save("O,[OT]\nLL # ; T\n") });
    assert.deepEqual(here.json("percent -fp f -pp p"), { success: 2, total: 3, failed: ["OT"] });
  }
});

test("path writes each of solution-finder's tables", (t) => {
  const here = folder(t);
  const table = (key) => {
    const { stdout } = here.run(`path -t ${gap} -p O,[OI],I -f csv -k ${key} -o -`);
    assert.equal(stdout, here.read("output/path.csv"));
    return here.rows("output/path.csv").map((row) => row.replaceAll(/v115@[^,;]+/g, "@"));
  };
  assert.deepEqual(table("pattern"), [
    "ツモ,対応地形数,使用ミノ,未使用ミノ,テト譜",
    "OII,1,II,O,@",
    "OOI,1,OO,I,@",
  ]);
  assert.match(here.read("output/last_output.txt"), /-> success = 100\.00% \(2\/2\)/);
  // As in solution-finder, these have every order that the hold can make of a queue.
  assert.deepEqual(table("use").slice(1), ["II,1,3,@,IIO;IOI;OII", "IO,0,0,,", "OO,1,2,@,OIO;OOI"]);
  assert.ok(table("solution").includes("http://fumen.zui.jp/?@,OO,1,1,2,OO,OO,OIO;OOI"));
  here.run(`path -t ${gap} -p OO -f csv`);
  const [steps] = here.rows("output/path_minimal.csv");
  assert.deepEqual(steps.split(";").sort(), ["O,0,6,0", "O,0,8,0"]);
});

test("path gives the smallest set, the saves, and pictures that link to fumens", (t) => {
  const here = folder(t);
  const answer = here.json(`path -t ${gap} -p IIO;OOI;OOT --smallest -o output/`);
  assert.deepEqual([answer.smallest, answer.smallest_at_least], [2, 2]);
  assert.deepEqual(answer.saves, { T: 1, I: 1, L: 0, J: 0, S: 0, Z: 0, O: 1 });
  assert.deepEqual(answer.smallest_set.map((each) => each.so_far), [2, 3]);
  const page = here.read("output/path_smallest.html");
  const [all, first] = [...page.matchAll(/href='(http[^']*)'/g)].map((match) => pagesOf(match[1]));
  assert.equal(all.length, 2);
  assert.deepEqual(first[0].board, ["XXXXXXOOOO", "XXXXXXOOOO"]);
  assert.equal(page.match(/<svg/g).length, 2);
});

test("a pattern's comment stays text in a page", (t) => {
  const here = folder(t, { p: "OO # <script>\n" });
  here.run(`path -t ${gap} -pp p`);
  assert.doesNotMatch(here.read("output/path_unique.html"), /<script/);
});

test("cover reads what path splits, and agrees with it", (t) => {
  const here = folder(t);
  const board = fumen(["XXXXX_____", "XXXXXX____", "XXXXXXX___"]);
  here.run(`path -t ${board} -c 3 -p *p4 -f csv -k s -s yes`);
  const rows = here.rows("output/path.csv").slice(1).map((row) => row.split(","));
  assert.ok(rows.length > 3);
  const { each } = here.json(`cover -p *p4 -t ${rows.map((row) => row[0]).join(" ")}`);
  assert.deepEqual(each, rows.map((row) => Number(row[4])));
});

test("cover writes a column for each set-up, and sorts and totals them", (t) => {
  const here = folder(t);
  const flat = (type) => fumen([], { piece: { type, orientation: "north", x: 1, y: 0 } });
  const [j, o] = [flat("J"), flat("O")];
  const { stdout } = here.run(`cover -t ${j} ${o} -p [LOT] -m yes -s success -a yes`);
  assert.deepEqual(here.rows("output/cover.csv"), [
    `sequence,${j}#mirror,${o},${o}#mirror,${j}`,
    "T,X,X,X,X",
    "L,O,X,X,X",
    "O,X,O,O,X",
  ]);
  const first = `33.33 % [1/3] (accum. OR=1, AND=1): http://fumen.zui.jp/?${j} (mirror)`;
  assert.ok(stdout.includes(`success:\n${first}\n`));
  assert.match(stdout, /\n>>>\nOR {2}= 66\.67 % \[2\/3\]\nAND = 0\.00 % \[0\/3\]\n$/);
});

test("cover --best picks the set-up that leads to a perfect clear", (t) => {
  const here = folder(t);
  const square = (x) => fumen(gapRows, { piece: { type: "O", orientation: "north", x, y: 0 } });
  const both = `${square(7)} ${square(6)}`;
  const { best } = here.json(`cover -t ${both} -p [OT] -H avoid --best [OI] -c 2 -o c.csv`);
  assert.deepEqual([best.success, best.total, best.chosen], [1, 4, [0, 1]]);
  assert.deepEqual(here.rows("c_best.csv").slice(1), ["T,,0,2,0.00", `O,${square(6)},1,2,50.00`]);
});

test("setup takes its areas from colours or from a drawing", (t) => {
  const here = folder(t, { "input/field.txt": "**..______\n**..______\n" });
  const coloured = `-t ${fumen(["IIOO______", "IIOO______"])} -f cyan -m o`;
  assert.equal(here.json(`setup ${coloured} -p LL`).solutions, 1);
  assert.match(here.run("setup -p OO -fo csv").stdout, /Found solutions = 1\n/);
  const [heading, row] = here.rows("output/setup.csv");
  assert.equal(heading, "テト譜,使用ミノ,手順数");
  assert.match(row, /,OO,2$/);
  assert.deepEqual(pagesOf(row)[0].board, ["OOOO______", "OOOO______"]);
  here.refuses(`setup -t ${gap} -p OO`, /--fill: no cell/);
});

test("ren counts one less than the clears in a row", (t) => {
  const row = "XXXXXX____\n";
  const here = folder(t, { "input/field.txt": row.repeat(3), tall: row.repeat(24) });
  assert.equal(here.json("ren -fp tall -p II").longest, 1);
  const answer = here.json("ren -p ITII");
  assert.equal(answer.longest, 2);
  assert.deepEqual(pagesOf(answer.fumen).map((page) => page.board.length), [3, 2, 1]);
  assert.match(here.run("combo -p II").stdout, /Found solutions = \d+ \(Max 1 Ren\)/);
  assert.match(here.read("output/ren.html"), /<section id='1ren'>/);
  here.refuses("ren -p *", /one queue/);
});

test("what isn't supported is refused by name, and leaves no old answer in the log", (t) => {
  const here = folder(t, { "output/last_output.txt": "success = 100.00%" });
  here.refuses(`percent -t ${gap} -p OO -d tsd`, /--drop: "tsd" is not one of/);
  assert.doesNotMatch(here.read("output/last_output.txt"), /success/);
  here.refuses(`percent -t ${gap} -p OO -k use`, /-k is not a flag/);
  here.refuses(`percent -t ${gap} -p OO -d 180`, /180 needs -K/);
  here.refuses(`percent -t ${gap} -p OO -K @mine`, /kicks\/mine\.properties: cannot be read/);
  here.refuses(`percent -t ${gap} -p OO -P 2`, /no page 2/);
  here.refuses(`percent -t ${gap} -p O`, /take 2 pieces/);
  here.refuses(`path -t ${gap} -p OO -cb 3`, /--cached-bit/);
  here.refuses(`path -t ${gap} -p OO -o output/last_output.txt/x`, /folder cannot be made/);
  here.refuses("percent", /input\/field\.txt: cannot be read/);
  here.refuses("spin", /"spin" is not supported/);
});

test("a search honours the time limit", (t) => {
  const { stderr } = folder(t).run("path -t v115@vhAAgH -p *p7,*p4 --time-limit 0.1", 3);
  assert.match(stderr, /gave up/);
});
