// Discord's timestamps, `<t:seconds:style>`.

import { element } from "./dom.js";

const STYLES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};
const UNITS = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60, second: 1 };
const relativeFormat = new Intl.RelativeTimeFormat("en");
const formats = {};

function relative(seconds) {
  const ahead = seconds - Date.now() / 1000;
  const unit = Object.keys(UNITS).find((name) => Math.abs(ahead) >= UNITS[name]) ?? "second";
  return relativeFormat.format(Math.round(ahead / UNITS[unit]), unit);
}

export function timestamp(seconds, style = "f") {
  if (style === "R") return element("time", { "data-relative": seconds }, relative(seconds));
  formats[style] ??= new Intl.DateTimeFormat("en", STYLES[style]);
  return element("time", {}, formats[style].format(seconds * 1000));
}

export function refreshTimestamps() {
  for (const time of document.querySelectorAll("[data-relative]")) {
    const words = relative(Number(time.dataset.relative));
    if (time.textContent !== words) time.firstChild.data = words;
  }
}
