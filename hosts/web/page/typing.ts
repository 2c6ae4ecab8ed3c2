// Turns the edits of an invisible input into typed text. Only an input raises a phone's keyboard,
// and what Android's keyboards and IMEs type shows in no key event.

import * as events from "./events";

const isAscii = (text: string) => /^[ -~]*$/.test(text);

function commonLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

export function listenForTyping(input: HTMLInputElement, send: events.Send): void {
  /** As much of the input's value as the app has had. */
  let reported = "";
  let isPhysicalKeyboard = false;

  function report(time: number): void {
    const { value } = input;
    const added = value.slice(commonLength(reported, value));
    if (added) {
      send(events.text(added), time);
    } else if (value.length < reported.length) {
      for (const down of [true, false]) send(events.key({ code: "Backspace", down }), time);
    }
    reported = value;
  }

  function commit(time: number): void {
    report(time);
    input.value = reported = "";
  }

  input.addEventListener("keydown", ({ code }) => {
    isPhysicalKeyboard = code !== "" && code !== "Unidentified";
  });
  input.addEventListener("input", (event) => {
    if (!(event as InputEvent).isComposing) commit(event.timeStamp);
    // Android composes even plain English, a word at a time, and the game needs each letter now.
    else if (!isPhysicalKeyboard && isAscii(input.value)) report(event.timeStamp);
  });
  input.addEventListener("compositionend", ({ timeStamp }) => commit(timeStamp));
}
