// Usage: node build.mjs MODULE.wasm SURVEY.wasm FOLDER --server=[URL] ASSET_FOLDER ASSET...
// Writes the finished site: the page with its files and worker, and the same game as one file.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

import { buildSync } from "esbuild";

import { icon } from "./icon.mjs";

const description = "Block puzzles to play by keyboard, gamepad or touch, in English or Japanese.";
const basePolicy = "default-src 'none'; base-uri 'none'; form-action 'none'";
/** What check.js lets through, and docs/hosting.md explains. */
const oldest = { chrome: 97, firefox: 91, safari: 16 };
/** Launchers may crop an icon to a circle, which a square of this share just fits. */
const maskableShare = 0.56;

const source = (path) => fileURLToPath(new URL(path, import.meta.url));
const sha256 = (content, encoding) => createHash("sha256").update(content).digest(encoding);
const shortHash = (content) => sha256(content, "hex").slice(0, 10);

function bundle(path, options = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [source(path)],
    bundle: true,
    minify: true,
    target: Object.entries(oldest).map(([browser, version]) => browser + version),
    write: false,
    ...options,
  });
  return outputFiles[0].text;
}

function page(parts) {
  const template = readFileSync(source("index.html"), "utf8");
  return template.replace(/{{(\w+)}}/g, (_, name) => ({ description, ...oldest, ...parts })[name]);
}

function manifest() {
  return JSON.stringify({
    name: "Tsumeru",
    description,
    start_url: "index.html",
    scope: ".",
    display: "standalone",
    background_color: "#0a0a0a",
    theme_color: "#0a0a0a",
    categories: ["games"],
    icons: [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: "image/png",
      purpose: "any maskable",
    })),
  });
}

/** The address that the site's owner has named, with a slash at its end. Undefined if none. */
function serverOf(option = "") {
  const named = option.replace("--server=", "");
  if (!named) return undefined;
  if (!/^https?:\/\/[^\s"<>?#]+$/.test(named)) {
    console.error(`TSUMERU_SERVER must be an http or https address, and is ${named}`);
    process.exit(2);
  }
  return new URL(named.replace(/\/?$/, "/"));
}

/** The files of the installable page, by name. */
function site({ check, script, style, module, favicon, assets, onDemand, server }) {
  const peers = server ? ` ${server.origin} ${server.origin.replace(/^http/, "ws")}` : "";
  const hashed = {};
  const add = (extension, content) => {
    const name = `tsumeru-${shortHash(content)}.${extension}`;
    hashed[name] = content;
    return name;
  };
  const named = (name, file) => `<div data-asset="${name}" data-file="${file}"></div>`;
  const others = {
    "manifest.webmanifest": manifest(),
    "icon-192.png": icon(192, maskableShare),
    "icon-512.png": icon(512, maskableShare),
  };
  const index = page({
    policy:
      `${basePolicy}; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; ` +
      `connect-src 'self'${peers}; manifest-src 'self'; worker-src 'self'`,
    server: server?.href ?? "",
    // All four are asked for at once, so that the start waits for one round trip.
    head: `<link rel="stylesheet" href="${add("css", style)}" />
    <script defer src="${add("js", script)}"></script>
    <script defer src="${add("js", check)}"></script>
    <link id="module" rel="preload" as="fetch" crossorigin href="${add("wasm", module)}" />
    <link rel="icon" href="${add("png", favicon)}" />
    <link rel="apple-touch-icon" href="icon-192.png" />
    <link rel="manifest" href="manifest.webmanifest" />`,
    body: [
      ...assets.map(([name, text]) => named(name, add("txt", text))),
      ...Object.entries(onDemand).map(([name, bytes]) =>
        named(name, add(extname(name).slice(1), bytes)),
      ),
    ].join(""),
    worker: "worker.js",
  });
  const release = {
    version: shortHash([index, ...Object.values(others)].map(shortHash).join()),
    hashed: Object.keys(hashed),
    others: Object.keys(others),
  };
  const worker = bundle("../worker/worker.ts", { define: { RELEASE: JSON.stringify(release) } });
  return { ...hashed, ...others, "worker.js": worker, "index.html": index };
}

function singleFile({ check, script, style, module, favicon, assets, onDemand }) {
  const inlined = ([name, text]) =>
    `<div data-asset="${name}" hidden>${text.toString("base64")}</div>`;
  const allowed = (content) => `'sha256-${sha256(content, "base64")}'`;
  return page({
    policy:
      `${basePolicy}; script-src ${allowed(check)} ${allowed(script)} ` +
      `${allowed(onDemand["archives.js"])} 'wasm-unsafe-eval'; ` +
      `style-src ${allowed(style)}; img-src data:; worker-src blob:`,
    head: `<link rel="icon" href="data:image/png;base64,${favicon.toString("base64")}" />
    <style>${style}</style>`,
    // Chromium parses plain text faster than the contents of a script element.
    body: `<div id="module" hidden>${module.toString("base64")}</div>
    ${[...assets, ...Object.entries(onDemand)].map(inlined).join("")}
    <script>${check}</script>
    <script>${script}</script>`,
    worker: "",
    server: "",
  });
}

const [modulePath, surveyPath, folder, serverOption, assetFolder, ...assetNames] =
  process.argv.slice(2);
const parts = {
  // The hint has Chromium compile the whole script as it arrives, on another thread.
  script: bundle("../page/main.ts", { banner: { js: "//# allFunctionsCalledOnLoad" } }),
  check: bundle("check.js", { target: "es5" }),
  style: bundle("style.css"),
  module: readFileSync(modulePath),
  favicon: icon(48, 0.94),
  server: serverOf(serverOption),
  assets: assetNames.map((name) => [name, readFileSync(join(assetFolder, name))]),
  onDemand: {
    "survey.js": Buffer.from(bundle("../survey/worker.ts")),
    "survey.bin": readFileSync(surveyPath),
    // What opens workbooks and Anki packages.
    "archives.js": Buffer.from(
      bundle("../page/archives/archive_text.ts", { globalName: "tsumeruArchives" }),
    ),
    "sqlite.bin": readFileSync(source("../../../node_modules/sql.js/dist/sql-wasm-browser.wasm")),
  },
};

mkdirSync(folder, { recursive: true });
for (const name of readdirSync(folder)) {
  if (/^tsumeru-[0-9a-f]{10}\./.test(name)) rmSync(join(folder, name));
}
const files = { "tsumeru.html": singleFile(parts), ...site(parts) };
for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
