// Starts the page, and passes the demo's news on to its parts.

import { listenForBoards } from "./boards.js";
import { listenForCommands, refreshComposer } from "./composer.js";
import { connect } from "./connection.js";
import { byId, element } from "./dom.js";
import { listenForLanguage, showLanguage } from "./language.js";
import { listenForNavigation, open, refreshNavigation } from "./navigation.js";
import { fileUrl, scene, setScene, visit } from "./state.js";
import { listenForTaps } from "./taps.js";
import { listenForTheme } from "./theme.js";
import { refreshTimestamps } from "./time.js";
import { redrawChannel, removeMessage, showMessage, showThread } from "./timeline.js";

/** So that a board's old picture gives way to the new one with nothing in between. */
function loadPictures({ files }) {
  const pictures = files.filter((file) => file.width);
  return Promise.allSettled(pictures.map(({ id }) => element("img", { src: fileUrl(id) }).decode()));
}

function start(everything) {
  setScene(everything);
  showLanguage();
  listenForLanguage();
  listenForNavigation();
  listenForTaps();
  listenForCommands();
  listenForBoards();
  open(visit.channel);
  setInterval(refreshTimestamps, 1000);
  document.body.ariaBusy = "false";
}

async function onNews({ scene: everything, message, channel, commands, locale, removed }) {
  if (everything) return start(everything);
  if (message) {
    await loadPictures(message);
    scene.messages.set(message.id, message);
    showMessage(message);
    if (message.pings.length) showThread(scene.channels.get(message.channel));
  } else if (channel) {
    scene.channels.set(channel.id, channel);
    showThread(channel);
  } else if (commands) {
    Object.assign(scene, { commands, locale });
    showLanguage();
    redrawChannel(); // For its timestamps.
    refreshComposer();
  } else {
    scene.messages.delete(removed);
    removeMessage(removed);
  }
  refreshNavigation();
}

function onClose(wrongPassword) {
  byId("offline").hidden = false;
  byId("offline").textContent = wrongPassword
    ? "Open the whole address that the demo printed. The part after # is its password."
    : "The connection to the demo is lost. If it is still running, reload this page.";
}

// A demo that is started again on the same port differs only in its password.
addEventListener("hashchange", () => location.reload());
listenForTheme();
connect({ onNews, onClose });
