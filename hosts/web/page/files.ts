// The player's own files and text: picked, dropped, pasted, decoded and downloaded.

import { pixelsOf, resized } from "./canvas";
import * as events from "./events";
import { Failure, type Reply } from "./events";
import type { Picture } from "./output";
import { drawOffScreen } from "./renderer";
import { idOf, roleOf } from "./twins";
import type { Bytes } from "./wire";

/** `largest_dropped_file` of src/app/core/host.h. */
const largestDroppedFile = 128 << 20;
const downloadLifeMs = 60_000;

const bytesOf = async (file: File) => new Uint8Array(await file.arrayBuffer());

/** Given these types, an iPhone converts its HEIC. */
const photoTypes = "image/jpeg,image/png,image/webp";
/** The input's attributes for each `PickFile::From`. */
const sources: Record<string, string>[] = [
  {},
  { accept: photoTypes },
  { accept: photoTypes, capture: "environment" },
];

export async function pickFile(mostBytes: number, source = 0): Promise<Reply> {
  // A pad's button is no gesture, and the browser would ignore the click without a word.
  if ("userActivation" in navigator && !navigator.userActivation.isActive) {
    const isJapanese = document.documentElement.lang === "ja";
    throw new Error(
      isJapanese ? "キー、マウス、タッチで操作してください" : "use a key, the mouse or a finger",
    );
  }
  const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  for (const [name, value] of Object.entries(sources[source] ?? {})) {
    picker.setAttribute(name, value);
  }
  // Safari tells a picker that isn't in the document nothing.
  document.body.append(picker);
  await new Promise((resolve) => {
    picker.onchange = picker.oncancel = resolve;
    picker.click();
  });
  picker.remove();
  const file = picker.files?.[0];
  if (!file) return { failure: Failure.cancelled };
  if (file.size > mostBytes) return { failure: Failure.tooLarge, text: file.name };
  return { entries: [{ key: file.name, bytes: await bytesOf(file) }] };
}

export function download(name: string, bytes: Bytes | Blob): Reply {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), downloadLifeMs);
  return { text: name };
}

export async function exportPicture(picture: Picture): Promise<Reply> {
  const png = drawOffScreen(picture);
  if (picture.name) return download(picture.name, await png);
  // Safari takes a picture only within the gesture, and so must be given the promise of one.
  await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]);
  return {};
}

export async function copyText(text: string): Promise<Reply> {
  try {
    await navigator.clipboard.writeText(text);
  } catch (error) {
    // Plain HTTP and other sites' frames have only the older way.
    const supply = (event: ClipboardEvent) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", supply);
    const isCopied = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    if (!isCopied) throw error;
  }
  return {};
}

export async function decodePicture(bytes: Bytes, longestSide: number): Promise<Reply> {
  const image = await createImageBitmap(new Blob([bytes])).catch(() => undefined);
  if (!image) return { failure: Failure.unreadable };
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height));
  const picture = pixelsOf(resized(image, image.width * scale, image.height * scale));
  image.close();
  return { picture };
}

export function listenForPasteAndDrop(send: events.Send): void {
  async function receive(event: Event, data: DataTransfer | null): Promise<void> {
    const file = data?.files[0];
    const text = data?.getData("text/plain");
    // An input would lose the line breaks of a pasted list.
    const isPlainField = roleOf(event.target) === "textField" && idOf(event.target) !== "paste-field";
    if (!file && isPlainField) return;
    event.preventDefault();
    // A spreadsheet copies its cells both as text and as a picture.
    if (text && !(file && event.type === "drop")) {
      send(events.pasted(text));
    } else if (file && file.size > largestDroppedFile) {
      send(events.fileDropped(file.name));
    } else if (file) {
      // A folder can't be read, and the app then says that it holds nothing of use.
      send(events.fileDropped(file.name, await bytesOf(file).catch(() => new Uint8Array())));
    }
  }

  addEventListener("paste", (event) => void receive(event, event.clipboardData));
  addEventListener("drop", (event) => void receive(event, event.dataTransfer));
  addEventListener("dragover", (event) => event.preventDefault());
}
