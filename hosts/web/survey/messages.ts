// What the page and a survey's worker say to each other. src/teach/survey.h describes the bytes.

import type { Bytes } from "../page/wire";

export interface Question {
  module: WebAssembly.Module;
  question: Bytes;
}

export interface Report {
  bytes: Bytes;
  isPartial: boolean;
}
