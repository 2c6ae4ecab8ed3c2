// The files that come with the page: the WebAssembly module, and the assets that it asks for.

import type { Bytes } from "./wire";

async function download(address: string): Promise<ArrayBuffer> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: HTTP ${response.status}`);
  return response.arrayBuffer();
}

function decode(base64: string): Bytes {
  const native = Uint8Array as { fromBase64?: (text: string) => Bytes };
  if (native.fromBase64) return native.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/**
 * `source` links to the module, or in the one-file page holds it, in base64. Streaming would gain
 * nothing, as functions are compiled when first called, and would need the host to know the type.
 */
export async function compile(source: HTMLElement): Promise<WebAssembly.Module> {
  return WebAssembly.compile(
    source instanceof HTMLLinkElement ? await download(source.href) : decode(source.textContent),
  );
}

/** The page has an element for each, which names its file or, in the one-file page, holds it. */
function sourceOf(name: string): HTMLElement {
  const source = document.querySelector<HTMLElement>(`[data-asset="${CSS.escape(name)}"]`);
  if (!source) throw new Error(`The page has no ${name}.`);
  return source;
}

export async function loadBytes(name: string): Promise<Bytes> {
  const source = sourceOf(name);
  const { file } = source.dataset;
  return file ? new Uint8Array(await download(file)) : decode(source.textContent);
}

export const loadAsset = async (name: string) => new TextDecoder().decode(await loadBytes(name));

export async function startWorker(name: string): Promise<Worker> {
  const { file } = sourceOf(name).dataset;
  if (file) return new Worker(file);
  const script = new Blob([await loadBytes(name)], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(script));
}

/** The one-file page's security policy allows the script's text by its hash. */
export async function runScript(name: string): Promise<void> {
  const { file } = sourceOf(name).dataset;
  const script = document.createElement("script");
  if (file) script.src = file;
  else script.text = await loadAsset(name);
  document.head.append(script);
  if (!file) return;
  await new Promise((onload, onerror) => Object.assign(script, { onload, onerror }));
}
