// Bytes to text, as hosts/native/text_decoding.cpp does it. chardet is a port of ICU's detector.

import type * as archives from "./archives/archive_text";
import { loadBytes, runScript } from "./assets";
import { Failure, type Reply } from "./events";
import type { Bytes } from "./wire";

/** The detector knows many more, and a word list is too short to tell them from these. */
const expected = /^(UTF-.*|Shift_JIS|EUC-JP|windows-1252|ISO-8859-1)$/;
/** Of 100: what the detector gives an encoding that the bytes merely don't rule out. */
const noEvidence = 10;
const detectedBytes = 1 << 18;

/** chardet's guess, unless it has no evidence or names an encoding that isn't expected. */
async function detect(bytes: Bytes): Promise<string | undefined> {
  // It is in the bundle, so it works offline, but this way it does not run during the start.
  const { analyse } = await import("chardet");
  const [match] = analyse(bytes.subarray(0, detectedBytes));
  if (!match || match.confidence <= noEvidence || !expected.test(match.name)) return undefined;
  // The detector gives this name to Windows-1252 without curly quotes and the like.
  return match.name === "ISO-8859-1" ? "windows-1252" : match.name;
}

/** What the script for archives defines, by the name that site/build.mjs gives it. */
declare const tsumeruArchives: typeof archives;

async function readArchive(bytes: Bytes): Promise<Reply> {
  try {
    if (!("tsumeruArchives" in window)) await runScript("archives.js");
    return await tsumeruArchives.archiveText(bytes, () => loadBytes("sqlite.bin"));
  } catch {
    const cause = [
      "the reader for this kind of file could not be loaded; check your connection",
      "この形式を読むための部品を読み込めませんでした。通信状況を確認してください",
    ] as const;
    return { failure: Failure.other, cause };
  }
}

export async function decodeText(bytes: Bytes, named: string): Promise<Reply> {
  if (String.fromCharCode(...bytes.subarray(0, 4)) === "PK\x03\x04") return readArchive(bytes);
  const encoding = named || (await detect(bytes));
  if (!encoding) return { isUnsure: true };
  try {
    const text = new TextDecoder(encoding).decode(bytes);
    // Browsers let the bad byte 0x80 through as a control character, which would pass for a space.
    return { text: encoding === "Shift_JIS" ? text.replaceAll("\x80", "\ufffd") : text, encoding };
  } catch {
    return { failure: Failure.unreadable };
  }
}
