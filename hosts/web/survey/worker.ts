// The worker that runs one survey for ../page/surveyor.ts.

import { absentSystem } from "../page/system";
import type { Question, Report } from "./messages";

/** See exports.cpp. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  make_question(size: number): number;
  survey(): void;
}

onmessage = ({ data: { module, question } }: MessageEvent<Question>) => {
  const report = (address: number, size: number, isPartial: number) => {
    const bytes = new Uint8Array(exports.memory.buffer, address, size).slice();
    postMessage({ bytes, isPartial: isPartial !== 0 } satisfies Report);
  };
  const instance = new WebAssembly.Instance(module, { ...absentSystem(module), worker: { report } });
  const exports = instance.exports as unknown as Exports;
  exports._initialize();
  const address = exports.make_question(question.length);
  new Uint8Array(exports.memory.buffer).set(question, address);
  exports.survey();
};
