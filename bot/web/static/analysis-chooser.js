// The sheet that opens something on the analysis board: a start, a position line or a file.

import { buttonFor } from "./analysis-panel.js";
import { openSheet } from "./controls.js";
import { element, fill } from "./dom.js";
import { rich } from "./text.js";
import { words } from "./words.js";

/** @import { Catalogue, GameOption } from "./analysis-frames.js" */

const LONGEST_LINE = 4001;

/** @param {GameOption} option  Left empty, it is the game's usual one. */
function fieldOf({ name, about, choices, bounds }) {
  const field = choices.length
    ? element("select", { name }, new Option(""), ...choices.map((choice) => new Option(choice)))
    : element("input", { name, maxLength: 100 });
  if (bounds) Object.assign(field, { type: "number", min: bounds[0], max: bounds[1] });
  return element("label", {}, element("span", {}, name, element("small", {}, ...rich(about))), field);
}

/**
 * @param {Catalogue["games"]} games
 * @param {string | undefined} chosenGame
 * @param {{
 *   onPosition(request: {game: string, line: string, options: object}, toEdit: boolean): void,
 *   onFile(file: File): Promise<void>,
 *   onGoOn: (() => void) | null,
 * }} host
 */
export function openChooser(games, chosenGame, host) {
  const titles = games.map(({ title, name }) => new Option(title, name, false, name === chosenGame));
  const select = element("select", { className: "button", ariaLabel: words.game }, ...titles);
  const [fields, format] = [element("form", { onsubmit: () => false }), element("small")];
  const options = element("details", {}, element("summary", {}, words.options), fields);
  const line = element("input", { ariaLabel: words.line, placeholder: words.line, required: true });
  Object.assign(line, { spellcheck: false, autocapitalize: "off" });

  /** @param {string} written */
  function open(written, toEdit = false) {
    const chosen = Object.fromEntries([...new FormData(fields)].filter(([, value]) => value));
    // One character too many is enough for the bot to say that it is too long.
    const request = { game: select.value, line: written.slice(0, LONGEST_LINE), options: chosen };
    host.onPosition(request, toEdit);
  }

  const setUp = buttonFor("setUp", () => open("", true));
  select.onchange = () => {
    const game = games[select.selectedIndex];
    fill(fields, ...game.options.map(fieldOf));
    fill(format, ...rich(game.format));
    [options.hidden, setUp.hidden] = [!game.options.length, !game.canEdit];
  };
  select.dispatchEvent(new Event("change"));

  const typed = element("form", {}, line, element("button", { className: "button" }, words.analyse));
  typed.onsubmit = (event) => {
    event.preventDefault();
    open(line.value);
  };

  const picker = element("input", { type: "file", hidden: true });
  const pick = buttonFor("file", () => picker.click());
  picker.onchange = async () => {
    pick.ariaBusy = "true";
    if (picker.files?.length) await host.onFile(picker.files[0]);
    [picker.value, pick.ariaBusy] = ["", null];
  };

  openSheet(
    "analysis",
    words.analysis,
    host.onGoOn && buttonFor("goOn", host.onGoOn, "green"),
    select,
    options,
    element(
      "div",
      { className: "row" },
      buttonFor("fromStart", () => open(""), host.onGoOn ? "grey" : "green"),
      setUp,
    ),
    element("div", { className: "typed" }, typed, format),
    element("hr"),
    pick,
    picker,
  );
}
