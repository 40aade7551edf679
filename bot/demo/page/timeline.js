// The messages of the open channel, and where they are scrolled to.

import { byId, morph } from "./dom.js";
import { drawMessage, drawThreadStart } from "./message.js";
import { canSee, messagesIn, scene, visit } from "./state.js";

const NEAR = 8;
const view = byId("timeline");
const list = byId("messages");
let lastTapped = null;
let viewHeight = 0;

const entry = (id) => list.querySelector(`[data-id="${id}"]`);
const edges = (node) => node.getBoundingClientRect();
const isInView = (node) => edges(node).bottom > edges(view).top && edges(node).top < edges(view).bottom;
const overhang = (node) => edges(node).bottom - edges(view).bottom;
const isAtEnd = (height = view.clientHeight) => view.scrollHeight - view.scrollTop - height <= NEAR;
const scrollToEnd = () => (view.scrollTop = view.scrollHeight);

/** Makes a change to one entry, and keeps still whatever the visitor is looking at. */
function steadily(changed, change) {
  const tapped = entry(lastTapped);
  const busyElsewhere = tapped && tapped !== changed && isInView(tapped);
  if (isAtEnd() && !busyElsewhere) {
    change();
    scrollToEnd();
    return;
  }
  const anchor = busyElsewhere ? tapped : [...list.children].find(isInView);
  const top = anchor && edges(anchor).top;
  const showedItsButtons = !busyElsewhere && isInView(changed) && overhang(changed) <= NEAR;
  change();
  if (anchor?.isConnected) view.scrollTop += edges(anchor).top - top;
  if (showedItsButtons && changed.isConnected) view.scrollTop += Math.max(0, overhang(changed));
}

function show(fresh, follow) {
  const old = entry(fresh.dataset.id);
  if (old) return steadily(old, () => morph(old, fresh));
  const wasAtEnd = isAtEnd();
  list.append(fresh);
  if (follow) lastTapped = null;
  if (follow || wasAtEnd) scrollToEnd();
}

export function showMessage(message) {
  if (message.channel !== visit.channel || !canSee(message)) return;
  show(drawMessage(message), [message.askedBy, message.author].includes(visit.person));
}

export function showThread(thread) {
  if (thread.parent === visit.channel) show(drawThreadStart(thread), false);
}

export function removeMessage(id) {
  const old = entry(id);
  if (old) steadily(old, () => old.remove());
}

export function noteTap(id) {
  lastTapped = id;
}

export function showChannel() {
  const threads = [...scene.channels.values()].filter(({ parent }) => parent === visit.channel);
  const entries = [...messagesIn(visit.channel).map(drawMessage), ...threads.map(drawThreadStart)];
  list.replaceChildren(...entries.sort((a, b) => (a.dataset.id < b.dataset.id ? -1 : 1)));
  scrollToEnd();
}

/** For another person's eyes. Whoever has scrolled up to a board stays with it. */
export function redrawChannel() {
  const anchor = !isAtEnd() && [...list.children].find((node) => !node.matches(".private") && isInView(node));
  const top = anchor && edges(anchor).top;
  showChannel();
  if (anchor) view.scrollTop += edges(entry(anchor.dataset.id)).top - top;
}

export function jumpTo(id) {
  const found = entry(id);
  found?.scrollIntoView({ block: "end" });
  found?.classList.add("found");
}

// A phone's keyboard takes height from the timeline, and must not hide the newest message.
new ResizeObserver(() => {
  if (isAtEnd(viewHeight)) scrollToEnd();
  viewHeight = view.clientHeight;
}).observe(view);
