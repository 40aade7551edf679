// The WebSocket to the demo: news comes in, and actions go out.

import { password, visit } from "./state.js";

const WRONG_PASSWORD = 4001;
const waiting = new Map();
let socket;
let actions = 0;

function settle(number, outcome) {
  waiting.get(number)?.(outcome);
  waiting.delete(number);
  document.body.ariaBusy = String(waiting.size > 0);
}

export function connect({ onNews, onClose }) {
  socket = new WebSocket(`ws://${location.host}/socket?${new URLSearchParams({ password })}`);
  // News may wait for a picture, and must still be shown in order.
  let shown = Promise.resolve();
  socket.onmessage = ({ data }) => {
    const news = JSON.parse(data);
    shown = shown.then(() => (news.done ? settle(news.done, news) : onNews(news))).catch(reportError);
  };
  socket.onclose = ({ code }) => {
    for (const number of [...waiting.keys()]) settle(number, { ok: false });
    onClose(code === WRONG_PASSWORD);
  };
}

/** Does something as the current person in the current channel, and gives `{ ok, choices }`. */
export async function act(action) {
  if (socket.readyState !== WebSocket.OPEN) return { ok: false };
  const number = ++actions;
  socket.send(JSON.stringify({ number, person: visit.person, channel: visit.channel, ...action }));
  document.body.ariaBusy = "true";
  return new Promise((resolve) => waiting.set(number, resolve));
}
