// What a tap on a message's buttons and selects does.

import { findComponent } from "./components.js";
import { act } from "./connection.js";
import { byId, onTap } from "./dom.js";
import { openSheet } from "./sheet.js";
import { scene, users, visit } from "./state.js";
import { noteTap, showMessage } from "./timeline.js";

const [USER_SELECT, ROLE_SELECT] = [5, 6];
const asOption = ({ id, name }) => ({ label: name, value: id });
const optionsOf = ({ type, options }) => ({ [USER_SELECT]: users(), [ROLE_SELECT]: scene.roles })[type]?.map(asOption) ?? options;
const messageOf = (node) => scene.messages.get(node.closest(".message").dataset.id);

/** These marks are the page's own, so the bot's next edit clears them. */
function mark(id, marks) {
  const message = scene.messages.get(id);
  if (message) showMessage(Object.assign(message, marks));
}

async function interact({ id }, action) {
  const { person } = visit;
  noteTap(id);
  mark(id, { waitingFor: action.customId, failedFor: null });
  const { ok } = await act({ message: id, ...action });
  mark(id, { waitingFor: null, failedFor: ok ? null : person });
}

export function listenForTaps() {
  onTap(byId("messages"), "[data-custom-id]", (control) => {
    const message = messageOf(control);
    const { customId } = control.dataset;
    const component = findComponent(message, customId);
    const options = optionsOf(component);
    if (!options) return interact(message, { do: "click", customId });
    openSheet({ ...component, options }, (values) => interact(message, { do: "select", customId, values }));
  });
  onTap(byId("messages"), ".dismiss", (link) => act({ do: "dismiss", message: messageOf(link).id }));
}
