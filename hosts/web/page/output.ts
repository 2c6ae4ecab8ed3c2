// What the app has for its host: `Output` of src/app/core/host.h, as ../output.cpp wrote it.

import { type Frame, readFrame, readPoint } from "./frame";
import type { Bytes, Reader } from "./wire";

const roles = [
  "heading",
  "label",
  "readout",
  "button",
  "toggle",
  "slider",
  "textField",
  "surface",
  "typingSurface",
  "padButton",
] as const;

const readWidget = (from: Reader) => ({
  id: from.text(),
  role: from.pick(roles),
  name: from.text(),
  value: from.text(),
  valueText: from.text(),
  low: from.int(),
  high: from.int(),
  rect: { ...readPoint(from), w: from.float(), h: from.float() },
  enabled: from.bool(),
});

export interface Entry {
  key: string;
  bytes: Bytes;
}

export interface Expectation {
  key: string;
  /** What the key must hold. Empty for no entry at all; undefined for any entry. */
  bytes: Bytes | undefined;
}

export type StoreRequest =
  | { kind: "load"; key: string }
  | { kind: "loadAll"; prefix: string; keysOnly: boolean; mostBytes: number }
  | { kind: "save"; entries: Entry[]; removals: string[]; expectations: Expectation[] }
  | { kind: "setAside"; key: string };

export interface Picture {
  frame: Frame;
  width: number;
  height: number;
  /** Empty for the clipboard. */
  name: string;
}

export interface Call {
  server: string;
  method: string;
  path: string;
  token: string;
  body: Bytes;
}

export interface SocketOrders {
  send: Bytes;
  closes: boolean;
  open: string;
  server: string;
  number: number;
}

export type Request =
  | StoreRequest
  | { kind: "pickFile"; mostBytes: number; source: number }
  | { kind: "desktopOnly" }
  | { kind: "exportFile"; name: string; bytes: Bytes }
  | { kind: "copyText"; text: string }
  | { kind: "readClipboard" }
  | { kind: "decodeText"; bytes: Bytes; encoding: string }
  | { kind: "decodePicture"; bytes: Bytes; longestSide: number }
  | { kind: "setFullScreen"; on: boolean }
  | { kind: "quit" }
  | ({ kind: "exportPicture" } & Picture)
  | { kind: "loadAsset"; name: string }
  | ({ kind: "callServer" } & Call)
  | ({ kind: "useSocket" } & SocketOrders)
  | { kind: "speak"; text: string; language: string }
  | { kind: "runSurvey"; question: Bytes };

const readEntry = (from: Reader): Entry => ({ key: from.text(), bytes: from.bytes() });

const readText = (from: Reader) => from.text();
const readLanguage = (from: Reader) => from.pick(["en", "ja"]);
const readSize = (from: Reader) => from.int() >>> 0;

function readExpectation(from: Reader): Expectation {
  const [key, isExact, bytes] = [from.text(), from.bool(), from.bytes()];
  return { key, bytes: isExact ? bytes : undefined };
}

const requestReaders: ((from: Reader) => Request)[] = [
  (from) => ({ kind: "load", key: from.text() }),
  (from) => ({
    kind: "loadAll",
    prefix: from.text(),
    keysOnly: from.bool(),
    mostBytes: readSize(from),
  }),
  (from) => ({
    kind: "save",
    entries: from.list(readEntry),
    removals: from.list(readText),
    expectations: from.list(readExpectation),
  }),
  (from) => ({ kind: "save", entries: [], removals: [from.text()], expectations: [] }), // Remove
  (from) => ({ kind: "setAside", key: from.text() }),
  (from) => ({ kind: "pickFile", mostBytes: readSize(from), source: from.int() }),
  () => ({ kind: "desktopOnly" }), // ListFolder
  () => ({ kind: "desktopOnly" }), // ReadFile
  (from) => ({ kind: "exportFile", name: from.text(), bytes: from.bytes() }),
  (from) => ({ kind: "copyText", text: from.text() }),
  () => ({ kind: "readClipboard" }),
  (from) => ({ kind: "decodeText", bytes: from.bytes(), encoding: from.text() }),
  (from) => ({ kind: "decodePicture", bytes: from.bytes(), longestSide: from.int() }),
  (from) => ({ kind: "setFullScreen", on: from.bool() }),
  () => ({ kind: "quit" }),
  (from) => ({
    kind: "exportPicture",
    frame: readFrame(from),
    width: from.int(),
    height: from.int(),
    name: from.text(),
  }),
  (from) => ({ kind: "loadAsset", name: from.text() }),
  (from) => ({
    kind: "callServer",
    server: from.text(),
    method: from.text(),
    path: from.text(),
    token: from.text(),
    body: from.bytes(),
  }),
  (from) => ({
    kind: "useSocket",
    send: from.bytes(),
    closes: from.bool(),
    open: from.text(),
    server: from.text(),
    number: from.int(),
  }),
  (from) => ({ kind: "speak", text: from.text(), language: readLanguage(from) }),
  (from) => ({ kind: "runSurvey", question: from.bytes() }),
];

const readScreen = (from: Reader) => ({
  frame: readFrame(from),
  widgets: from.list(readWidget),
  focus: from.text(),
  trail: from.list(readText),
  language: readLanguage(from),
});

const readCue = (from: Reader) => ({
  sound: from.int(),
  time: from.seconds(),
  gain: from.float(),
  pan: from.float(),
  bus: from.pick(["effects", "music"] as const),
});

/** `Output` of src/audio/output.h. */
const readAudio = (from: Reader) => ({
  now: from.seconds(),
  musicGain: from.float(),
  effectsGain: from.float(),
  stopsMusic: from.bool(),
  newSounds: from.list(() => ({ id: from.int(), samples: new Float32Array(from.bytes().buffer) })),
  cues: from.list(readCue),
  musicUntil: from.seconds(),
  releasedSounds: from.list(() => from.int()),
});

export const readOutput = (from: Reader) => ({
  /** Missing if it is as before. */
  screen: from.bool() ? readScreen(from) : undefined,
  audio: readAudio(from),
  announcements: from.list(readText),
  requests: from.list(() => ({ id: from.int(), what: from.pick(requestReaders)(from) })),
});

export type Role = (typeof roles)[number];
export type Widget = ReturnType<typeof readWidget>;
export type Screen = ReturnType<typeof readScreen>;
export type Cue = ReturnType<typeof readCue>;
export type Audio = ReturnType<typeof readAudio>;
export type Output = ReturnType<typeof readOutput>;
