// The input at the bottom. Its text is the whole draft, whether it was typed or tapped together.

import { ATTACHMENT, Mistake, optionsOf, parse, valueOf } from "./commands.js";
import { act } from "./connection.js";
import { byId, morphChildren, onTap } from "./dom.js";
import { activeOption, advanced, drawHelper, written } from "./helper.js";
import { me, scene } from "./state.js";

const [input, helper, upload] = ["input", "helper", "upload"].map(byId);
const uploads = new Map();

function complain(words = "") {
  byId("problem").textContent = words;
  byId("problem").hidden = !words;
}

function showHelper(suggestions = []) {
  morphChildren(helper, drawHelper(input.value, suggestions));
  helper.hidden = !helper.firstChild;
}

async function suggest(text, focused, typed) {
  const { command, given } = parse(text);
  const options = {};
  for (const [option, value] of given.slice(0, -1)) {
    try {
      if (value && option.type !== ATTACHMENT) options[option.name] = valueOf(option, value, uploads);
    } catch (error) {
      if (!(error instanceof Mistake)) throw error; // Sending will name the mistake.
    }
  }
  const { choices } = await act({ do: "suggest", name: command.name, focused, typed, options });
  if (input.value === text) showHelper(choices);
}

export function refreshComposer() {
  input.placeholder = `Type / to play as ${me().name}`;
  complain();
  showHelper();
  const [option, typed] = activeOption(input.value);
  if (option?.autocomplete) suggest(input.value, option.name, typed);
}

function setDraft(text) {
  input.value = text;
  refreshComposer();
  const [option] = activeOption(text);
  // A phone's keyboard would cover the choices, so it comes up only for what must be typed.
  if (matchMedia("(hover: hover)").matches || (option && !helper.querySelector(".choice"))) input.focus();
  input.scrollLeft = input.scrollWidth;
}

function actionFor(text) {
  if (!text.startsWith("/")) return { do: "say", text };
  const parsed = parse(text);
  if (!parsed.command) throw new Mistake(`${me().name} has no command ${text.split(" ")[0]} here.`);
  return { do: "command", name: parsed.command.name, options: optionsOf(parsed, uploads) };
}

async function send() {
  const text = input.value.trim();
  if (!text) return;
  if (!parse(text).command && completeFirst()) return;
  try {
    const action = actionFor(text);
    uploads.clear();
    setDraft("");
    if (!(await act(action)).ok) complain(`The application did not respond to ${text}`);
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    if (!activeOption(input.value).length) setDraft(advanced(text));
    complain(error.message);
  }
}

function completeFirst() {
  const first = helper.querySelector("[data-draft]");
  if (first) setDraft(first.dataset.draft);
  return Boolean(first);
}

function takeFile() {
  const [file] = upload.files;
  const [option] = activeOption(input.value);
  if (!file || !option) return;
  if (file.size > scene.largestUpload) return complain(`A file may have ${scene.largestUpload >> 20} MB.`);
  const reader = new FileReader();
  reader.onload = () => {
    uploads.set(option.name, { filename: file.name, base64: reader.result.split(",").at(-1) });
    const { command, given } = parse(input.value);
    setDraft(advanced(written(command, [...given.slice(0, -1), [option, file.name]])));
  };
  reader.readAsDataURL(file);
}

export function listenForCommands() {
  input.oninput = refreshComposer;
  input.onkeydown = (event) => {
    if (event.isComposing) return; // These keys then belong to the Japanese or Chinese keyboard.
    if (event.key === "Escape") setDraft("");
    if (event.key === "Tab" && !event.shiftKey && completeFirst()) event.preventDefault();
  };
  byId("composer").onsubmit = (event) => {
    event.preventDefault();
    send();
  };
  byId("slash").onclick = () => setDraft(input.value.startsWith("/") ? "" : "/");
  upload.onchange = takeFile;
  onTap(helper, "[data-upload]", () => {
    upload.value = "";
    upload.click();
  });
  onTap(document.body, "[data-draft]", ({ dataset }) => setDraft(dataset.draft));
  onTap(byId("messages"), "[data-example]", ({ dataset }) => {
    input.value = dataset.example;
    send();
  });
}
