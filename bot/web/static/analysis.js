// The analysis board. It keeps the lines, and asks the bot about one position at a time.

import { openChooser } from "./analysis-chooser.js";
import { showEditor } from "./analysis-editor.js";
import { Lines } from "./analysis-lines.js";
import { buttonFor, createBest, createList, say, showSeats } from "./analysis-panel.js";
import { closeSheet, notify, openSheet, refill, sheetKind } from "./controls.js";
import { byId, element, fill, icon } from "./dom.js";
import { knock } from "./sound.js";
import { rich } from "./text.js";
import { words } from "./words.js";

/** @import { AnalysisFrame, Board, Candidate, Catalogue, Draft, Study } from "./analysis-frames.js" */
/** @import { Scene } from "./frames.js" */

/** A key that is held down asks no faster than the bot allows. */
const BETWEEN_REQUESTS = 150;
const [MOST_EDITS, LARGEST_FILE] = [300, 1_000_000];

await new Promise((resolve) => {
  const sheet = { rel: "stylesheet", href: "analysis.css", onload: resolve, onerror: resolve };
  document.head.append(element("link", sheet));
});

/**
 * @param {{
 *   ask(request: object): number,
 *   lend(onMove: (move: string) => void): (scene: Scene) => void,
 *   member(): string,
 *   onEnter(): void,
 *   onShown(): void,
 *   goHome(): void,
 * }} host
 */
export function createAnalysis(host) {
  /** @type {Catalogue["games"] | null} */
  let games = null;
  /** What waits for the catalogue, which has the words. @type {(() => void) | null} */
  let waiting = null;
  /** Null unless the board is on show. @type {Lines | null} */
  let lines = null;
  /** @type {(scene: Scene) => void} */
  let showScene = () => {};
  /** @type {(Board & {at: number, best: Candidate[], isHeld?: boolean}) | null} */
  let shown = null;
  /** @type {Draft | null} */
  let draft = null;
  /** The latest request: for which step or with how many edits, and whether it is on its way. */
  let asked = { n: 0, at: 0, edits: 0, time: -Infinity, isOpen: false };
  let [isStale, timer, toEdit, hasMovedByHand, pointed] = [false, 0, 0, false, ""];

  const best = createBest({ onPlay: play, onPoint });
  const list = createList(go);

  /** @param {() => void} then */
  function withCatalogue(then) {
    if (games) return then();
    waiting = then;
    host.ask({ type: "catalogue" });
  }

  /** @param {Lines} entered */
  function enter(entered) {
    host.onEnter();
    [lines, shown, draft, asked.n, asked.isOpen] = [entered, null, null, 0, false];
    showScene = host.lend(onMove);
    closeSheet();
    document.body.dataset.view = lines.editing ? "draft" : "analysis";
    byId("title").textContent = lines.editing ? words.setUp : words.analysis;
    fill(byId("stakes"), ...rich(lines.study.title));
    fill(byId("others"));
    fill(byId("analysis"), ...(lines.editing ? [] : [best.section, list.section]));
    best.lean(lines, 0.5);
    say("");
    host.onShown();
    changed();
  }

  /** Shows at once all that needs no answer, and asks for the rest. */
  function changed() {
    if (!lines) return;
    if (!lines.editing) {
      best.show(lines, [], true);
      list.show(lines);
    }
    showActions(lines);
    lines.keep(host.member());
    isStale = true;
    askOn();
  }

  function askOn() {
    clearTimeout(timer);
    if (!lines || !isStale || asked.isOpen) return;
    const wait = asked.time + BETWEEN_REQUESTS - performance.now();
    if (wait > 0) return void (timer = setTimeout(askOn, wait));
    const { study, viewer, editing, at } = lines;
    const edits = editing?.edits ?? [];
    const what = editing ? { type: "edit", line: editing.line, edits } : { type: "look", ...lines.way() };
    const n = host.ask({ ...what, game: study.game, viewer });
    asked = { n, at, edits: edits.length, time: performance.now(), isOpen: n > 0 };
    isStale = !n;
  }

  /** @param {number} index */
  function go(index) {
    if (!lines || index < 0 || index === lines.at) return;
    lines.at = index;
    changed();
  }

  /** @param {string} move */
  function play(move) {
    if (!lines || !shown) return;
    knock();
    lines.at = lines.add(shown.at, shown.mover, move);
    changed();
  }

  /** @param {string} move */
  function onMove(move) {
    if (lines?.editing) return edit("touch", move, lines.editing.tool);
    hasMovedByHand = true;
    play(move);
  }

  /** @param {string} move */
  function onPoint(move) {
    pointed = move;
    drawBoard();
  }

  /** The best move is marked, or the one that is pointed at. Nothing is played out again. */
  function drawBoard() {
    if (!shown || shown.at !== lines?.at) return;
    const { scene, best, isHeld } = shown;
    const marked = best.find(({ move }) => move === pointed) ?? best.at(0);
    const notes = scene.moves.filter(({ move }) => move === marked?.move);
    const moves = isHeld ? [] : scene.moves;
    showScene({ ...scene, moves, last: [], notes: notes.map((way) => ({ ...way, text: "" })) });
  }

  /**
   * @param {Lines} lines
   * @param {Board} board
   */
  function showBoard(lines, board) {
    const [{ at }, { study }] = [asked, lines];
    const step = Object.assign(lines.steps[at], { line: board.line, name: board.name });
    const isPlayedOut = !hasMovedByHand && step.parent === shown?.at;
    // A move by hand has overtaken this answer, and stays on the board until its own comes.
    if (hasMovedByHand && isStale) return;
    [shown, hasMovedByHand, pointed] = [{ ...board, at, best: [] }, false, ""];
    showScene({ ...board.scene, last: isPlayedOut ? board.scene.last : [] });
    showSeats(lines, board);
    const result = (at === study.plies.length && study.result) || board.ending;
    say(result || study.sides[board.mover].toMove, result && "over");
    byId("last-move").textContent = step.name;
    if (isStale) return;
    if (board.places) {
      best.lean(lines, (1 + Math.sign(board.places[1] - board.places[0])) / 2);
      best.show(lines, [], false);
    }
    list.show(lines);
    lines.keep(host.member());
  }

  /** @param {Lines} lines */
  function stepsOf(lines) {
    const { parent, next } = lines.steps[lines.at];
    return { toStart: 0, back: parent, next: next[0] ?? -1, toEnd: lines.end };
  }

  /** @param {Lines} lines */
  function showActions(lines) {
    if (lines.editing) return showEditing(lines);
    /** @type {(word: string, onclick: () => void, isOff?: boolean) => HTMLElement} */
    const control = (word, onclick, isOff = false) => {
      const properties = { className: "button grey", title: words[word], ariaDisabled: `${isOff}` };
      const label = element("span", { className: "unseen" }, words[word]);
      return element("button", { ...properties, onclick }, icon(word), label);
    };
    const steps = Object.entries(stepsOf(lines)).map(([word, index]) =>
      control(word, () => go(index), index < 0 || index === lines.at),
    );
    const { study, fork, at } = lines;
    refill(
      byId("actions"),
      study.plies.length > 0 && control("toGame", () => go(fork), fork === at),
      ...steps,
      control("more", () => openMore(lines)),
    );
  }

  /** @param {Lines} lines */
  function openMore(lines) {
    const { study, steps } = lines;
    const line = shown?.line ?? study.line;
    const written = element("input", { value: line, readOnly: true, ariaLabel: words.line });
    /** @type {(word: string, change: () => void) => HTMLElement} */
    const item = (word, change) =>
      buttonFor(word, () => {
        closeSheet();
        change();
        changed();
      });
    async function copy() {
      written.select();
      await navigator.clipboard?.writeText(line).then(() => notify(words.copied), () => {});
    }
    function setUp() {
      lines.editing = { line, edits: [], tool: 0 };
      enter(lines);
    }
    openSheet(
      "analysis",
      words.more,
      study.canTurn && item("turn", () => (lines.viewer = (lines.viewer + 1) % study.sides.length)),
      lines.isOwn(steps.length - 1) && item("forget", () => {
        lines.forgetOwn();
        [shown, asked.n, asked.isOpen] = [null, 0, false];
      }),
      study.canEdit && buttonFor("setUp", setUp),
      buttonFor("another", () => choose(study.game, null)),
      element("div", { className: "typed" }, element("div", {}, written, buttonFor("copy", copy))),
    );
  }

  /** @param {(string | number)[]} change */
  function edit(...change) {
    if (!lines?.editing) return;
    const { edits } = lines.editing;
    if (change.length === 1) [edits.length, asked.n, asked.isOpen] = [0, 0, false];
    if (edits.length >= MOST_EDITS) return void notify(words.tooManyEdits);
    edits.push(change);
    changed();
  }

  /** @param {Lines} lines */
  function showEditing(lines) {
    const { editing, study } = lines;
    function cancel() {
      lines.editing = null;
      enter(lines);
    }
    function finish() {
      if (draft && !draft.fault && !isStale && !asked.isOpen)
        host.ask({ type: "study", game: study.game, line: draft.line });
    }
    const done = element("button", { className: "button green", onclick: finish }, words.analyse);
    done.disabled = !draft || Boolean(draft.fault);
    refill(
      byId("actions"),
      buttonFor("cancel", cancel),
      buttonFor("clear", () => edit("clear")),
      buttonFor("reset", () => edit("start")),
      done,
    );
    if (!draft || !editing) return;
    say(draft.fault || words.howToSetUp, draft.fault && "held");
    showEditor(byId("analysis"), study.sides, draft, editing.tool, {
      onEdit: edit,
      onTool(tool) {
        editing.tool = tool;
        showEditing(lines);
      },
    });
  }

  /**
   * @param {string | undefined} game
   * @param {Lines | null} kept
   */
  function choose(game, kept) {
    openChooser(games ?? [], game, {
      onGoOn: kept && (() => enter(kept)),
      onPosition(request, isToEdit) {
        const n = host.ask({ type: "study", ...request });
        toEdit = isToEdit ? n : 0;
      },
      async onFile(file) {
        const address = `saved-game?${new URLSearchParams({ member: host.member() })}`;
        // One byte too many is enough for the bot to say that it is too large.
        const frame = await fetch(address, { method: "POST", body: file.slice(0, LARGEST_FILE + 1) })
          .then((answer) => answer.json())
          .catch(() => ({ text: words.unsent }));
        if (frame.type === "study") open(frame);
        else notify(frame.text);
      },
    });
  }

  /** @param {Study} study */
  function open(study) {
    const kept = lines ?? Lines.kept(host.member());
    const opened = new Lines(study);
    if (kept?.isOf(study)) opened.steps = kept.steps;
    if (kept?.editing && kept.study.game === study.game) opened.viewer = kept.viewer;
    if (study.n === toEdit) opened.editing = { line: study.line, edits: [], tool: 0 };
    enter(opened);
    if (study.notice) notify(study.notice);
  }

  /** @param {AnalysisFrame} frame */
  function onFrame(frame) {
    if (frame.type === "catalogue") {
      games = frame.games;
      Object.assign(words, frame.words);
      const then = waiting;
      waiting = null;
      return then?.();
    }
    if (frame.type === "study") return withCatalogue(() => open(frame));
    if (frame.type === "choose") {
      const kept = lines ?? Lines.kept(host.member());
      return withCatalogue(() => choose(kept?.study.game, kept));
    }
    if (!lines || frame.n !== asked.n) return;
    if (frame.type === "board") return showBoard(lines, frame);
    if (frame.type === "draft" && lines.editing) {
      const { editing } = lines;
      if (frame.isSettled) [editing.line, editing.edits] = [frame.line, editing.edits.slice(asked.edits)];
      draft = frame;
      showScene(frame.scene);
      return showEditing(lines);
    }
    if (!shown || isStale) return;
    if (frame.type === "best") {
      shown.best = frame.moves;
      const share = frame.moves[0].share ?? 0.5;
      best.lean(lines, shown.mover ? 1 - share : share);
    } else if (frame.type === "searched" && frame.refusal) {
      shown.isHeld = true;
      best.lean(lines, 0.5);
      say(frame.refusal, "held");
    }
    best.show(lines, shown.best, frame.type === "best");
    drawBoard();
  }

  // On the board itself the arrow keys choose a move, and it says so by preventing the default.
  document.addEventListener("keydown", (event) => {
    const isPlain = !(event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey);
    if (!lines || lines.editing || sheetKind() || !isPlain) return;
    if (event.target instanceof HTMLInputElement) return;
    const { toStart, back, next, toEnd } = stepsOf(lines);
    const siblings = lines.steps[back]?.next ?? [];
    const place = siblings.indexOf(lines.at);
    /** @type {Record<string, number>} */
    const steps = {
      ArrowLeft: back,
      ArrowRight: next,
      ArrowUp: siblings[place - 1] ?? -1,
      ArrowDown: siblings[place + 1] ?? -1,
      Home: toStart,
      End: toEnd,
      Escape: lines.study.plies.length ? lines.fork : -1,
    };
    if (!(event.key in steps)) return;
    event.preventDefault();
    go(steps[event.key]);
  });

  return {
    onFrame,
    isWaiting: () => asked.isOpen,
    /** After a reload, or on a new socket. */
    resume() {
      if (lines) return changed();
      const kept = Lines.kept(host.member());
      if (kept) withCatalogue(() => enter(kept));
      else host.goHome();
    },
    leave() {
      [lines, waiting, asked.isOpen] = [null, null, false];
    },
    disconnected() {
      asked.isOpen = false;
    },
    /**
     * @param {number} n
     * @param {boolean} refused
     */
    answered(n, refused) {
      if (n !== asked.n || !lines) return;
      asked.isOpen = false;
      if (!refused || isStale || lines.editing) return askOn();
      [lines.at, hasMovedByHand] = [shown?.at ?? lines.at, false];
      best.show(lines, shown?.best ?? [], false);
      list.show(lines);
      showActions(lines);
      drawBoard();
    },
  };
}
