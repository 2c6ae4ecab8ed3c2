// The size of the page, and the part of it that nothing covers.

import type { Viewport } from "./events";

export class ViewportWatcher {
  current: Viewport;

  /** `safeArea` is an empty element that the style sheet keeps clear of notches. */
  constructor(
    private readonly root: HTMLElement,
    private readonly safeArea: HTMLElement,
  ) {
    this.current = this.measure();
  }

  watch(onChange: (viewport: Viewport) => void): void {
    const check = () => {
      const now = this.measure();
      if (JSON.stringify(now) === JSON.stringify(this.current)) return;
      this.current = now;
      onChange(now);
    };
    // Moving to another monitor changes the ratio and nothing else.
    const watchPixelRatio = () => {
      check();
      const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      ratio.addEventListener("change", watchPixelRatio, { once: true });
    };
    watchPixelRatio();
    new ResizeObserver(check).observe(this.safeArea);
    visualViewport?.addEventListener("resize", check);
    visualViewport?.addEventListener("scroll", check);
  }

  private measure(): Viewport {
    const { width, height } = this.root.getBoundingClientRect();
    const safe = this.safeArea.getBoundingClientRect();
    let { top, bottom } = safe;
    // An on-screen keyboard shrinks the visual viewport. So does a pinch, which is left to magnify.
    if (visualViewport && Math.abs(visualViewport.scale - 1) < 0.01) {
      top = Math.max(top, visualViewport.offsetTop);
      bottom = Math.min(bottom, visualViewport.offsetTop + visualViewport.height);
    }
    // A frame that its parent hides has no size at all.
    return {
      width: Math.max(1, width),
      height: Math.max(1, height),
      pixelRatio: devicePixelRatio,
      safeArea: { x: safe.x, y: top, w: Math.max(1, safe.width), h: Math.max(1, bottom - top) },
    };
  }
}
