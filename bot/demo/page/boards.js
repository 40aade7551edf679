// On a wide screen, the bot's own page opens beside the chat, for up to two people at once.

import { act } from "./connection.js";
import { byId, element, onTap } from "./dom.js";
import { faceOf } from "./message.js";
import { keepVisit, scene, userById, visit } from "./state.js";

const MOST = 2;
// The bot lets only the address that the demo printed frame it.
const hasRoom = () => matchMedia("(width >= 1000px)").matches && location.hostname === "127.0.0.1";
const memberOf = (url) => new URLSearchParams(new URL(url).hash.slice(1)).get("member");
const panes = () => [...byId("boards").children];

function noteOpen() {
  visit.boards = panes().map((pane) => pane.dataset.url);
  keepVisit();
}

function open(url) {
  const person = userById(memberOf(url));
  const close = element("button", { class: "close", "aria-label": `Close ${person.name}'s board` }, "×");
  const title = `${person.name}'s browser`;
  const pane = element(
    "section",
    // A link works once. After a reload, its cookie signs in.
    { "data-member": person.id, "data-url": url.replace(/&link=[^&]*/, "") },
    element("header", {}, element("span", { class: faceOf(person) }, person.name[0]), element("h2", {}, title), close),
    element("iframe", { src: url, title, allow: "autoplay" }),
  );
  close.onclick = () => {
    pane.remove();
    noteOpen();
  };
  const old = panes().find(({ dataset }) => dataset.member === person.id) ?? panes()[MOST - 1];
  if (old) old.replaceWith(pane);
  else byId("boards").append(pane);
  noteOpen();
}

export function listenForBoards() {
  byId("messages").addEventListener("click", (event) => {
    const url = event.target.closest("a")?.href ?? "";
    const wantsTab = event.ctrlKey || event.metaKey || event.shiftKey;
    if (!url.startsWith(`${scene.boardsUrl}/#`) || wantsTab || !hasRoom()) return;
    event.preventDefault();
    open(url);
  });
  onTap(byId("messages"), ".side-by-side", async (button) => {
    button.disabled = true;
    const { links = [] } = await act({ do: "side-by-side" });
    button.disabled = false;
    for (const link of links) open(link);
  });
  for (const url of visit.boards ?? []) open(url);
}
