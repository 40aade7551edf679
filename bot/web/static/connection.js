// The socket. It comes back by itself, unless the server has said why it should not.

import { setServerTime } from "./clock.js";

/** @type {Record<number, string>} */
const FAREWELLS = { 4401: "signedOut", 4409: "tooManyTabs", 4429: "tooFast" };
const [SOON, LATEST, CALM_DOWN] = [150, 1500, 15_000];
const [PING_EVERY, PATIENCE, PATIENCE_TO_CONNECT] = [15_000, 3000, 6000];

/**
 * @param {() => string} member Whose sign-in to use, if this browser has several.
 * @param {{
 *   onFrame(frame: import("./frames.js").Frame): void,
 *   onLost(why: string): void,
 *   isWaiting(): boolean,
 * }} host `why` names one of the page's words.
 */
export function createConnection(member, host) {
  /** @type {WebSocket | null} */
  let socket = null;
  let [delay, retry, silence, asked] = [SOON, 0, 0, 0];

  function connect() {
    clearTimeout(retry);
    retry = 0;
    const url = new URL(`socket?${new URLSearchParams({ member: member() })}`, location.href);
    url.protocol = url.protocol.replace("http", "ws");
    socket = new WebSocket(url);
    expectAnswer(PATIENCE_TO_CONNECT);
    socket.onclose = ({ code }) => lose(FAREWELLS[code]);
    socket.onmessage = ({ data }) => {
      clearTimeout(silence);
      [silence, delay] = [0, SOON];
      const frame = JSON.parse(data);
      if ("now" in frame) setServerTime(frame.now);
      host.onFrame(frame);
    };
  }

  function hangUp() {
    clearTimeout(silence);
    silence = 0;
    if (socket) socket.onclose = socket.onmessage = null;
    socket?.close();
    socket = null;
  }

  function lose(why = "reconnecting") {
    hangUp();
    if (why === "tooFast") retry = setTimeout(connect, CALM_DOWN);
    if (why === "reconnecting") retry = setTimeout(connect, delay * (1 + Math.random() / 2));
    delay = Math.min(delay * 2, LATEST);
    host.onLost(why);
  }

  /** A phone that has slept or changed network has a socket that only seems open. */
  function expectAnswer(within = PATIENCE) {
    silence ||= setTimeout(() => lose(), within);
  }

  /** @param {object} request */
  function tell(request) {
    const isOpen = socket?.readyState === WebSocket.OPEN;
    if (isOpen) socket?.send(JSON.stringify(request));
    return isOpen;
  }

  function check() {
    if (tell({ type: "ping" })) expectAnswer();
  }

  setInterval(check, PING_EVERY);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", check);

  return {
    tell,
    connect() {
      hangUp();
      connect();
    },
    /**
     * Gives the number by which "done" will name the request, or 0 if it could not be sent.
     * @param {object} request
     */
    ask(request) {
      if (!tell({ ...request, n: ++asked })) return 0;
      const own = socket;
      // An answer may rightly be slow, but then a ping's is not.
      setTimeout(() => socket === own && host.isWaiting() && check(), 1000);
      return asked;
    },
  };
}
