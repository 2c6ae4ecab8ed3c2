// Fetches and compiles the WebAssembly module.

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
 * `source` names the module, or in the one-file page holds it, in base64. It is neither preloaded
 * nor streamed, since in Chromium each adds work to the main thread, which is the start's limit.
 */
export async function compile(source: HTMLScriptElement): Promise<WebAssembly.Module> {
  return WebAssembly.compile(source.src ? await download(source.src) : decode(source.text));
}
