// A game's moves and the member's own, as a tree. The tab keeps it through a reload.

import { learnName, names } from "./words.js";

/** @import { Study } from "./analysis-frames.js" */
/**
 * @typedef {object} Step  A move, and the position after it. The first stands for the start.
 * @property {number} parent
 * @property {number} seat
 * @property {string} move
 * @property {string} name
 * @property {string} line  Empty until it is known.
 * @property {number[]} next  The game's own move comes first.
 */
/** @typedef {{line: string, edits: (string | number)[][], tool: number}} Editing */

export class Lines {
  /** The first are the game's, so that each of those has its ply for an index. @type {Step[]} */
  steps;
  /** A position that is being set up. @type {Editing | null} */
  editing = null;

  /** @param {Study} study */
  constructor(study) {
    this.study = study;
    this.viewer = study.viewer ?? 0;
    this.steps = [{ parent: -1, seat: -1, move: "", name: "", line: study.line, next: [] }];
    for (const [seat, move, name, line] of study.plies) {
      Object.assign(this.steps[this.add(this.steps.length - 1, seat, move)], { name, line });
    }
    this.at = study.ply ?? 0;
  }

  /**
   * Gives the step that this move leads to, which is made if it is new.
   * @param {number} parent
   * @param {number} seat
   * @param {string} move
   */
  add(parent, seat, move) {
    const { next } = this.steps[parent];
    const known = next.find((index) => this.steps[index].move === move);
    if (known !== undefined) return known;
    next.push(this.steps.push({ parent, seat, move, name: move, line: "", next: [] }) - 1);
    return this.steps.length - 1;
  }

  /** @param {number} index */
  isOwn = (index) => index > this.study.plies.length;

  /** Where the line that is on show left the game. */
  get fork() {
    let index = this.at;
    while (this.isOwn(index)) index = this.steps[index].parent;
    return index;
  }

  get end() {
    if (this.study.plies.length && !this.isOwn(this.at)) return this.study.plies.length;
    let index = this.at;
    while (this.steps[index].next.length) [index] = this.steps[index].next;
    return index;
  }

  /** The nearest position line before the step on show, and the moves from there. */
  way() {
    /** @type {string[]} */
    const moves = [];
    let step = this.steps[this.at];
    while (step.parent >= 0 && !(step.line && moves.length)) {
      moves.unshift(step.move);
      step = this.steps[step.parent];
    }
    return { line: step.line, moves };
  }

  forgetOwn() {
    this.at = this.fork;
    this.steps.length = this.study.plies.length + 1;
    for (const step of this.steps) step.next = step.next.filter((index) => !this.isOwn(index));
  }

  /** @param {Study} study */
  isOf({ title, line, plies }) {
    const own = this.study;
    return plies.length > 0 && `${[title, line, plies]}` === `${[own.title, own.line, own.plies]}`;
  }

  /** @param {string} member */
  keep(member) {
    const players = [...names].filter(([id]) => this.study.sides.some(({ name }) => name.includes(id)));
    try {
      sessionStorage.setItem(`analysis ${member}`, JSON.stringify([this, players]));
    } catch {
      // The browser has no room, or keeps nothing. All still works until a reload.
    }
  }

  /** @param {string} member */
  static kept(member) {
    try {
      const [lines, players] = JSON.parse(sessionStorage.getItem(`analysis ${member}`) ?? "");
      for (const [id, name] of players) learnName(id, name);
      return /** @type {Lines} */ (Object.assign(new Lines(lines.study), lines));
    } catch {
      return null;
    }
  }
}
