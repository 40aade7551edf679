// The game's clocks. They follow the server's time, since the device's may be wrong.

import { element } from "./dom.js";

const LOW = 10;
let offset = 0;

/** @param {number} now The server's, in seconds. */
export function setServerTime(now) {
  offset = now - performance.now() / 1000;
}

export const serverTime = () => offset + performance.now() / 1000;

/** @param {number} left */
function written(left) {
  const seconds = Math.max(Math.ceil(left), 0);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (hours >= 48) {
    const days = Math.round(hours / 24);
    return days.toLocaleString(document.documentElement.lang, { style: "unit", unit: "day" });
  }
  const [first, ...rest] = hours ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}

/** @param {HTMLElement} clock */
function tick(clock) {
  const left = Number(clock.dataset.deadline) - serverTime();
  if (clock.textContent !== written(left)) clock.textContent = written(left);
  clock.classList.toggle("low", left <= LOW);
}

/** @param {{deadline?: number | null, seconds?: number}} side */
export function clockOf({ deadline, seconds }) {
  if (!deadline && seconds === undefined) return null;
  const clock = element("span", { className: "clock", role: "timer" }, written(seconds ?? 0));
  if (deadline) {
    clock.dataset.deadline = String(deadline);
    tick(clock);
  }
  return clock;
}

setInterval(() => {
  for (const clock of document.querySelectorAll("span")) if (clock.dataset.deadline) tick(clock);
}, 200);
