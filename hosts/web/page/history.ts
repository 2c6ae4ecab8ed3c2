// Keeps the browser's history in step with the app's trail of screens, one entry for each.

/**
 * The app's parameters: these, and any that a screen has had in its address. The rest of a query is
 * the site's, and stays as it is. See src/app/core/address.h.
 */
const appParameters = new Set([
  ...["mode", "seed", "stage", "lang", "kiosk", "embed", "screen", "game", "variant", "box"],
  ...["puzzle", "replay", "room", "challenge", "rules", "code"],
]);

/** Safari throws past 100 changes in 30 seconds. These allow 30 at once, and 90 in that time. */
const callIntervalMs = 500;
const longestBurstMs = 30 * callIntervalMs;
/** A browser says nothing if it has forgotten the entry that was asked for. */
const longestTravelMs = 1500;

export function hasFlag(name: string): boolean {
  return !/^(0|false)$/.test(new URLSearchParams(location.search).get(name) ?? "0");
}

/** A booth's visitors get none of the browser's own keys and menus. */
export const isBooth = hasFlag("kiosk");

/** Percent-decoded, without a parameter whose decoded text would pass for more parameters. */
export function decodedQuery(): string {
  return Array.from(new URLSearchParams(location.search), (pair) => pair.join("="))
    .filter((parameter) => !/[&?#]/.test(parameter))
    .join("&");
}

/** The present address, without the parameters that `isDropped` picks. */
function addressWithout(isDropped: (name: string) => boolean, query = ""): string {
  const address = new URL(location.href);
  const kept = address.search.slice(1).split("&").filter((parameter) => {
    return !isDropped(parameter.replace(/=.*/, ""));
  });
  address.search = [query, ...kept].filter(Boolean).join("&");
  return address.href;
}

const addressOf = (query: string) => addressWithout((name) => appParameters.has(name), query);

/** The place in the trail that the present entry was made for. */
function depthOfEntry(): number | undefined {
  return (history.state as { tsumeruDepth?: number } | null)?.tsumeruDepth;
}

export class History {
  private trail: string[] = [];
  private depth = depthOfEntry() ?? 0;
  /** The player has just come back from this depth, so the entries up to it are still ours. */
  private leftDepth = 0;
  private isTravelling = false;
  private isLeaving = false;
  private alarm: number | undefined;
  private budgetSpentUntil = -Infinity;

  /** `onNavigated` must call `show` before it returns. */
  constructor(onNavigated: (steps: number, query: string) => void) {
    addEventListener("popstate", () => {
      const from = this.depth;
      // A new hash makes an entry of its own, for the same screen.
      this.depth = depthOfEntry() ?? from;
      const isPlayersMove = !this.isTravelling && this.depth !== from && this.trail.length > 0;
      this.isTravelling = false;
      this.stopWaiting();
      this.leftDepth = isPlayersMove ? from : 0;
      if (isPlayersMove) onNavigated(this.depth - from, decodedQuery());
      this.match();
      this.leftDepth = 0;
    });
    // A call made while the page is being left could undo the leaving.
    addEventListener("pagehide", () => (this.isLeaving = true));
    addEventListener("pageshow", ({ persisted }) => {
      this.isLeaving = false;
      // After the popstate that follows, if the page comes back at another entry.
      if (persisted && this.alarm === undefined) this.wait(callIntervalMs);
    });
  }

  show(screens: string[]): void {
    // Back from a booth's title comes to an entry of its own, and not to the page before.
    const trail = isBooth ? [...screens.slice(0, 1), ...screens] : screens;
    // A frame shares its history with its parent.
    if (window !== parent || JSON.stringify(trail) === JSON.stringify(this.trail)) return;
    this.trail = trail;
    new URLSearchParams(trail.join("&")).forEach((_, name) => appParameters.add(name));
    this.match();
  }

  /** Opens the same page again, with no booth. */
  leaveBooth(): void {
    const reopen = () => {
      this.isLeaving = true;
      location.replace(addressWithout((name) => name === "kiosk"));
    };
    if (this.depth === 0 || window !== parent) return reopen();
    // From the first entry, or Back would lead into the booth again.
    this.isLeaving = this.isTravelling = true;
    const alarm = setTimeout(reopen, longestTravelMs);
    addEventListener("popstate", () => {
      clearTimeout(alarm);
      reopen();
    });
    history.go(-this.depth);
  }

  private match(): void {
    while (this.alarm === undefined && !this.isLeaving) {
      const change = this.nextChange();
      if (!change) return;
      const now = performance.now();
      const spentUntil = Math.max(this.budgetSpentUntil, now) + callIntervalMs;
      if (spentUntil - now > longestBurstMs) return this.wait(callIntervalMs);
      this.budgetSpentUntil = spentUntil;
      try {
        change();
      } catch {
        this.wait(longestBurstMs); // The browser has a lower limit, or allows no changes.
      }
    }
  }

  private nextChange(): (() => void) | undefined {
    const { trail, depth } = this;
    const last = trail.length - 1;
    if (last < 0) return undefined;
    // Chromium's Back skips an entry from which another was pushed with no gesture in between.
    const goal = last < depth ? last : Math.min(last, Math.max(depth, this.leftDepth));
    if (goal !== depth) return () => this.travel(goal);
    const address = addressOf(trail[depth] ?? "");
    if (address !== location.href || depthOfEntry() !== depth) {
      return () => history.replaceState({ tsumeruDepth: depth }, "", address);
    }
    if (depth === last) return undefined;
    return () => {
      history.pushState({ tsumeruDepth: depth + 1 }, "", addressOf(trail[depth + 1] ?? ""));
      this.depth = depthOfEntry() ?? depth;
    };
  }

  private travel(goal: number): void {
    history.go(goal - this.depth);
    this.isTravelling = true;
    this.wait(longestTravelMs, () => {
      this.isTravelling = false;
      this.depth = goal;
    });
  }

  private wait(ms: number, then?: () => void): void {
    this.alarm = setTimeout(() => {
      this.alarm = undefined;
      then?.();
      this.match();
    }, ms);
  }

  private stopWaiting(): void {
    clearTimeout(this.alarm);
    this.alarm = undefined;
  }
}
