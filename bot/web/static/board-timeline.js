// Plays changes one after another. They have all been made already: only their showing waits.

const LONGEST_BACKLOG = 3000;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Timeline {
  #freeAt = 0;
  /** @type {Map<ReturnType<typeof setTimeout>, () => void>} */
  #due = new Map();
  /** @type {Set<Animation>} */
  #playing = new Set();
  isOff = false;

  get isStill() {
    return this.isOff || reducedMotion.matches || document.hidden;
  }

  /** Takes so many milliseconds after all that is queued, and says how soon they begin.
   * @param {number} length */
  reserve(length) {
    if (this.isStill) return 0;
    const now = performance.now();
    if (this.#freeAt - now > LONGEST_BACKLOG) this.finish();
    const delay = Math.max(this.#freeAt - now, 0);
    this.#freeAt = now + delay + length;
    return delay;
  }

  /**
   * @param {Element} element
   * @param {PropertyIndexedKeyframes} frames
   * @param {KeyframeAnimationOptions} timing
   */
  animate(element, frames, timing) {
    if (this.isStill) return;
    const easing = "cubic-bezier(0.3, 0, 0.2, 1)";
    const animation = element.animate(frames, { fill: "backwards", easing, ...timing });
    this.#playing.add(animation);
    animation.onfinish = () => this.#playing.delete(animation);
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  after(delay, action) {
    if (this.isStill) return action();
    const timer = setTimeout(() => {
      this.#due.delete(timer);
      action();
    }, delay);
    this.#due.set(timer, action);
  }

  finish() {
    for (const animation of this.#playing) animation.finish();
    for (const [timer, action] of this.#due) {
      clearTimeout(timer);
      action();
    }
    this.#due.clear();
    this.#freeAt = 0;
  }
}
