// Who and where the visitor is: the header and the list of channels.

import { refreshComposer } from "./composer.js";
import { byId, classes, element, morphChildren, onTap } from "./dom.js";
import { badge, faceOf } from "./message.js";
import { here, markRead, pingsIn, scene, unreadIn, visit } from "./state.js";
import { jumpTo, redrawChannel, showChannel } from "./timeline.js";

const title = ({ kind, name }) => (kind === "text" ? `# ${name}` : name);
const channels = () => [...scene.channels.values()];
const allPings = (person) => channels().reduce((sum, { id }) => sum + pingsIn(id, person), 0);

function personButton(person) {
  const attributes = {
    class: faceOf(person),
    "data-person": person.id,
    "aria-label": person.name,
    "aria-pressed": String(person.id === visit.person),
    title: person.manages ? `${person.name}, who manages the server` : person.name,
  };
  return element("button", attributes, person.name, badge(allPings(person.id)));
}

function channelButton(channel) {
  const attributes = {
    class: classes(channel.kind === "thread" && "thread", unreadIn(channel.id).length && "unread"),
    "data-channel": channel.id,
    "data-name": channel.name,
    "aria-current": String(channel.id === visit.channel),
  };
  const name = element("span", {}, title(channel), channel.archived && " (archived)");
  return element("button", attributes, name, badge(pingsIn(channel.id)));
}

export function refreshNavigation() {
  markRead();
  const ofKind = (wanted) => channels().filter(({ kind }) => kind === wanted);
  const withThreads = (text) => [text, ...channels().filter(({ parent }) => parent === text.id)];
  morphChildren(byId("channels"), [
    element("h3", {}, "Text channels"),
    ...ofKind("text").flatMap(withThreads).map(channelButton),
    element("h3", {}, "Group chat, with a user install"),
    ...ofKind("group").map(channelButton),
  ]);
  morphChildren(byId("people"), scene.people.map(personButton));
  morphChildren(byId("menu"), [badge(allPings(visit.person))].filter(Boolean));
  byId("place").textContent = title(here());
  byId("back").hidden = !here().parent;
}

export function open(channel, message) {
  if (!scene.channels.has(channel)) return;
  visit.channel = channel;
  document.body.classList.remove("browsing");
  showChannel();
  refreshNavigation();
  refreshComposer();
  if (message) jumpTo(message);
}

function become(person) {
  visit.person = person;
  redrawChannel();
  refreshNavigation();
  refreshComposer();
}

export function listenForNavigation() {
  onTap(document.body, "[data-channel]", ({ dataset }) => open(dataset.channel, dataset.message));
  onTap(byId("people"), "[data-person]", ({ dataset }) => become(dataset.person));
  byId("back").onclick = () => open(here().parent);
  byId("menu").onclick = byId("shade").onclick = () => document.body.classList.toggle("browsing");
}
