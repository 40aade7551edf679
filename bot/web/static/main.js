// Signs in, and leads each frame to the part of the page that shows it.

import { createConnection } from "./connection.js";
import { closeSheet, notify, openSheet, refill, sheetKind, showScreen } from "./controls.js";
import { byId, element, fill, icon } from "./dom.js";
import { homeOf } from "./home.js";
import { createStage } from "./stage.js";
import { rich } from "./text.js";
import { learnName, learnWords, needWords, words } from "./words.js";

/** @import { Control, Frame, Hello, Line } from "./frames.js" */

const [TO_SEE_THE_RESULT, UNNOTICED, SIGN_IN_AGAIN] = [2500, 1200, 2000];
/** In place of a way back. */
const ANALYSIS = "analysis";

let [member, matchId, isLinkSpent] = ["", 0, false];
/** The tap that shows the open position again, and the request that is making it. */
let [wayBack, goingBack] = ["", 0];
/** @type {{ways: Control[], menu: Control[]}} */
let buttons = { ways: [], menu: [] };
/** @type {Line[] | null} */
let matches = null;
/** Matches that have begun since this page last chose one. @type {number[]} */
let fresh = [];
/** Requests on their way, each with the control that made it. @type {Map<number, HTMLElement>} */
const tapped = new Map();
let [playedAt, nextTimer, lostTimer, toldOfTurn] = [-Infinity, 0, 0, 0];
/** Each comes once, before its first scene. @type {import("./frames.js").Scene["sprites"] & {}} */
const sprites = {};
let dismissLost = () => {};

/** @type {ReturnType<typeof import("./analysis.js").createAnalysis> | undefined} */
let analysis;
/** @type {Promise<NonNullable<typeof analysis>> | undefined} */
let loadingAnalysis;

const connection = createConnection(() => member, {
  onFrame,
  onLost,
  isWaiting: () => stage.isWaiting() || tapped.size > 0 || Boolean(analysis?.isWaiting()),
});
const stage = createStage({ ask: connection.ask, onTap, onShown });

/** The analysis board is fetched only when it is first wanted. */
function withAnalysis() {
  return (loadingAnalysis ??= import("./analysis.js").then(({ createAnalysis }) => {
    const host = { ask: connection.ask, lend: stage.lend, member: () => member, goHome, onShown };
    const onEnter = () => {
      remember(0, ANALYSIS);
      fresh = [];
    };
    return (analysis = createAnalysis({ ...host, onEnter }));
  }));
}

/** @type {import("./controls.js").OnTap} */
function onTap(id, control) {
  if (control.ariaBusy) return;
  const n = connection.ask({ type: "tap", id });
  if (!n) return;
  control.ariaBusy = "true";
  tapped.set(n, control);
  if (sheetKind() === "more") closeSheet();
}

/** @param {Frame} frame */
function onFrame(frame) {
  if ("scene" in frame && frame.scene) frame.scene.sprites = sprites;
  switch (frame.type) {
    case "sprites":
      return Object.assign(sprites, frame.sprites);
    case "hello":
      return greet(frame);
    case "match":
      return frame.id === matchId && stage.show(frame);
    case "position":
      remember(0, frame.wayBack);
      fresh = [];
      closeSheet();
      return stage.show(frame);
    case "list":
      return list(frame.matches);
    case "name":
      return learnName(frame.id, frame.name);
    case "sheet":
      return showScreen(frame, onTap);
    case "close":
      return sheetKind() === "screen" && closeSheet();
    case "notice":
      return notify(frame.text);
    case "go":
      return open(frame.id);
    case "gone":
      return frame.id === matchId && goHome();
    case "done":
      if (frame.n === goingBack && frame.refused && !matchId) goHome();
      tapped.get(frame.n)?.removeAttribute("aria-busy");
      tapped.delete(frame.n);
      analysis?.answered(frame.n, frame.refused);
      return stage.answered(frame.n, frame.refused);
    case "pong":
      return;
    default:
      return analysis ? analysis.onFrame(frame) : withAnalysis().then((it) => it.onFrame(frame));
  }
}

/** @param {Hello} hello */
function greet(hello) {
  clearTimeout(lostTimer);
  [member, buttons, lostTimer, toldOfTurn] = [hello.member, hello, 0, 0];
  dismissLost();
  learnWords(hello);
  byId("open-menu").ariaLabel = words.matches;
  byId("open-details").ariaLabel = byId("details").ariaLabel = words.moves;
  if (matchId) open(matchId);
  else if (wayBack === ANALYSIS) withAnalysis().then((it) => it.resume());
  else if (wayBack) goingBack = connection.ask({ type: "back", id: wayBack });
  else goHome();
}

/** @param {string} why */
async function onLost(why) {
  stage.disconnected();
  analysis?.disconnected();
  for (const control of tapped.values()) control.removeAttribute("aria-busy");
  tapped.clear();
  if (sheetKind() === "screen") closeSheet(); // The next socket will not have offered its buttons.
  await needWords().catch(() => {});
  if (why === "reconnecting" || why === "tooFast") {
    lostTimer ||= setTimeout(() => {
      dismissLost = notify(words[why] ?? "…", true);
    }, UNNOTICED);
    return;
  }
  clearTimeout(lostTimer);
  dismissLost();
  closeSheet();
  stage.clear();
  analysis?.leave();
  document.body.dataset.view = "away";
  document.title = byId("title").textContent = "gamenight";
  fill(byId("status"), ...rich(words[why === "signedOut" && isLinkSpent ? "linkSpent" : why]));
  const resume = element("button", { className: "button green" }, words.resume);
  resume.onclick = connection.connect;
  fill(byId("home"), why === "tooManyTabs" && resume);
  try {
    if (why === "signedOut") sessionStorage.clear();
  } catch {
    // A browser that keeps nothing has nothing to forget.
  }
}

/**
 * So that a reload comes back here.
 * @param {number} id
 */
function remember(id, position = "") {
  [matchId, wayBack] = [id, position];
  if (position !== ANALYSIS) analysis?.leave();
  const place = id ? `&match=${id}` : position && `&at=${encodeURIComponent(position)}`;
  history.replaceState(null, "", `#member=${member}${place}`);
}

/** @param {number} id */
function open(id) {
  if (id !== matchId) closeSheet();
  remember(id);
  fresh = fresh.filter((other) => other !== id);
  connection.ask({ type: "open", match: id });
}

function goHome() {
  remember(0);
  stage.clear();
  document.body.dataset.view = "home";
  byId("title").textContent = words.matches;
  onShown();
}

/** @param {Line[]} lines */
function list(lines) {
  const begun = lines.filter((line) => line.hasBegun).map((line) => line.id);
  /** @param {number} id */
  const isNew = (id) => matches && !matches.some((line) => line.id === id && line.hasBegun);
  fresh = begun.filter((id) => id !== matchId && (fresh.includes(id) || isNew(id)));
  matches = lines;
  onShown();
}

/** A rematch or an event's next board opens by itself, once there is nothing else to play. */
function openNext() {
  clearTimeout(nextTimer);
  const isFree = !matchId || stage.match()?.stage === "over";
  if (!isFree || !fresh.length) return;
  const wait = playedAt + TO_SEE_THE_RESULT - performance.now();
  nextTimer = setTimeout(() => open(fresh[0]), wait);
}

/** The open match's own frames are newer than the list. */
function lines() {
  const match = stage.match();
  return (matches ?? []).map((line) =>
    line.id === match?.id ? { ...line, isAwaited: match.isAwaited } : line,
  );
}

/** @param {number} id */
function onOpen(id) {
  closeSheet();
  open(id);
}

const home = () => homeOf(lines(), matchId, buttons, { onOpen, onTap });
const openMenu = () => openSheet("menu", words.matches, ...home());

let wasOver = true;

function onShown() {
  const match = stage.match();
  const isOver = !match || match.stage === "over";
  if (isOver && !wasOver) playedAt = performance.now();
  wasOver = isOver;
  const waiting = lines().filter((line) => line.isAwaited && line.id !== matchId).length;
  byId("badge").hidden = !waiting;
  byId("badge").textContent = String(waiting);
  byId("open-menu").ariaLabel = waiting ? `${words.matches}: ${waiting}` : words.matches;
  const title = byId("title").textContent ?? "";
  document.title = match?.isAwaited ? `● ${words.yourTurn} · ${title}` : title;
  if (waiting) document.title = `(${waiting}) ${document.title}`;
  if (sheetKind() === "menu") openMenu();
  if (document.body.dataset.view === "home" && matches) refill(byId("home"), ...home());
  tellOfSeeing();
  openNext();
}

/** From then on the player's time runs, and Discord need not ping them. */
function tellOfSeeing() {
  const turnAt = stage.match()?.turnAt;
  if (!turnAt || turnAt === toldOfTurn || document.hidden) return;
  if (connection.tell({ type: "seen", turnAt })) toldOfTurn = turnAt;
}

/**
 * Gives whether the link was good. It waits for as long as the server cannot say.
 * @param {string} link
 */
async function signIn(link) {
  for (;;) {
    const answer = await fetch("sign-in", { method: "POST", body: link }).catch(() => null);
    if (answer?.ok) member = (await answer.json()).member;
    if (answer && answer.status < 500 && answer.status !== 429) return answer.ok;
    await new Promise((resolve) => setTimeout(resolve, SIGN_IN_AGAIN));
  }
}

async function arrive() {
  const address = new URLSearchParams(location.hash.slice(1));
  const [link, wanted] = [address.get("link"), address.get("match") ?? ""];
  member = address.get("member") ?? "";
  isLinkSpent = link !== null && !(await signIn(link));
  remember(/^\d{1,15}$/.test(wanted) ? Number(wanted) : 0, address.get("at")?.slice(0, 200));
  connection.connect();
}

byId("open-menu").prepend(icon("menu") ?? "");
byId("open-menu").onclick = openMenu;
fill(byId("open-details"), icon("moves")).onclick = stage.showDetails;
document.addEventListener("visibilitychange", tellOfSeeing);
// A new link may be opened in this very tab, and may be someone else's.
addEventListener("hashchange", () => location.reload());
arrive();
