// The C++ app, in its WebAssembly module.

import { compile } from "./assets";
import { type Output, readOutput } from "./output";
import { absentSystem } from "./system";
import { Reader, type Writer } from "./wire";

/** See ../exports.cpp. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  make_inbox(size: number): number;
  start(now: number): void;
  handle(time: number): void;
  update(now: number): number;
  next_wake(): number;
  work(): number;
}

/** As `App` in src/app/shell/app.h, with times in milliseconds. */
export class App {
  private constructor(private readonly exports: Exports) {}

  static async load(source: HTMLElement): Promise<App> {
    const module = await compile(source);
    const instance = await WebAssembly.instantiate(module, absentSystem(module));
    const exports = instance.exports as unknown as Exports;
    exports._initialize();
    return new App(exports);
  }

  start(launch: Writer, now: number): void {
    this.fillInbox(launch);
    this.exports.start(now);
  }

  handle(event: Writer, time: number): void {
    this.fillInbox(event);
    this.exports.handle(time);
  }

  update(now: number): Output {
    const address = this.exports.update(now);
    return readOutput(new Reader(this.exports.memory.buffer, address));
  }

  /** Infinity on a still screen. */
  nextWake(): number {
    return this.exports.next_wake();
  }

  work(): boolean {
    return this.exports.work() !== 0;
  }

  private fillInbox(message: Writer): void {
    const bytes = message.finish();
    const address = this.exports.make_inbox(bytes.length);
    new Uint8Array(this.exports.memory.buffer).set(bytes, address);
  }
}
