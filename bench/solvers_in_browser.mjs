// Each solver's CPU time in Chromium beside its native time. The finder runs in the module that the
// page ships. Build the page, and `bench_solvers` in both the release and web presets; then run:
// node bench/solvers_in_browser.mjs

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { visit } from "../tests/support/browser.mjs";
import { root } from "../tests/support/cli.mjs";

const built = (path) => readFileSync(join(root, "build/wasm", path));
const pages = {
  "blank.html": '<!doctype html><link rel="icon" href="data:,">',
  "solvers.wasm": built("bench/wasm/bench_solvers.wasm"),
  "survey.wasm": built("hosts/web/survey/tsumeru-survey.wasm"),
};

/** Runs in the page. As in a survey's worker, each run has a new instance of one module. */
async function prepare([file, recipe]) {
  const module = await WebAssembly.compile(await (await fetch(file)).arrayBuffer());
  window.run = async () => {
    let size;
    const imports = {};
    for (const { module: library, name } of WebAssembly.Module.imports(module)) {
      (imports[library] ??= {})[name] = name === "report" ? (_, last) => (size = last) : () => 0;
    }
    const { exports } = await WebAssembly.instantiate(module, imports);
    exports._initialize();
    if (exports.run_job) return exports.run_job(recipe);
    const address = exports.make_question(recipe.length);
    new Uint8Array(exports.memory.buffer).set(recipe, address);
    exports.survey();
    return size;
  };
}

const native = execFileSync(join(root, "build/release/bench/bench_solvers"), { encoding: "utf8" });
console.log("job: native ms; the first run and the best of three in Chromium, as multiples");
for (const line of native.trim().split("\n")) {
  const [name, nativeMs, answer, recipe] = line.split("\t");
  // A new profile, so that the first run has no optimised code from an earlier job.
  const { context, tab, close } = await visit(null, { hosting: { pages } });
  const page = await tab("blank.html");
  const isSurvey = name.startsWith("Finder");
  await page.evaluate(
    prepare,
    isSurvey ? ["survey.wasm", [...Buffer.from(recipe, "base64url")]] : ["solvers.wasm", +recipe],
  );
  const devTools = await context.newCDPSession(page);
  await devTools.send("Performance.enable");
  const threadMs = async () => {
    const { metrics } = await devTools.send("Performance.getMetrics");
    return 1000 * metrics.find((metric) => metric.name === "ThreadTime").value;
  };
  const ratios = [];
  for (let round = 0; round < 3; ++round) {
    const start = await threadMs();
    const result = await page.evaluate(() => window.run());
    ratios.push(((await threadMs()) - start) / nativeMs);
    if (result !== +answer) console.log(`${name} gave ${result}, and natively ${answer}`);
  }
  await close();
  const [first, best] = [ratios[0], Math.min(...ratios)].map((ratio) => ratio.toFixed(2));
  console.log(`${name}: ${(+nativeMs).toFixed(1)}; ${first}; ${best}`);
}
