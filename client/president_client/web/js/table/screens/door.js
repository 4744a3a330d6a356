// The screens outside the table: joining, asking for a seat back, and being shown out.

import { card } from "../../components/card.js";
import { avatar, playerName } from "../../components/seat.js";
import { h, isolate } from "../../lib/dom.js";
import { savedName } from "../../lib/storage.js";
import { list } from "../../lib/words.js";
import { people } from "../table.js";
import { button, link } from "./controls.js";

/** @typedef {import("../session.js").Session} Session */
/** @typedef {import("../table.js").Table} Table */

/**
 * @param {string} heading
 * @param {...import("../../lib/dom.js").Child} content
 */
function panel(heading, ...content) {
  return h(
    "section",
    { class: "panel stack", "data-key": heading },
    h(
      "div",
      { class: "crest", "aria-hidden": true },
      ["QH", "X1", "KS"].map((code) => card(code)),
    ),
    h("h2", { id: "prompt", tabindex: -1 }, heading),
    ...content,
  );
}

/** @param {Session} session */
export function connecting(session) {
  const problem = session.turnedAway?.message ?? session.outage;
  if (session.link !== "down" && !problem) {
    return h("p", { class: "loading" }, `Finding table ${session.code}…`);
  }
  return panel(
    "Can’t reach the table",
    h(
      "p",
      { role: "alert" },
      problem ?? "Check that President is running, and that you are on the same Wi-Fi as its host.",
    ),
    h("p", { class: "muted" }, "This page keeps trying."),
    button("Try now", () => session.open(), "primary"),
    link("Home", "/"),
  );
}

/**
 * @param {Session} session
 * @param {string} code The error that ended it.
 */
export function ending(session, code) {
  /** @param {string} text */
  const why = (text) => h("p", { role: "alert" }, text);
  if (code === "replaced") {
    return panel(
      "Your seat is open somewhere else",
      why("Another tab or device has it now."),
      button("Take it back", () => session.open(), "primary"),
      button("Join as another player", () => session.openAsAnother()),
    );
  }
  if (code === "removed") {
    return panel(
      "You were removed",
      why("The host has given your seat to a bot."),
      link("Watch", `/t/${session.code}/watch`, "primary"),
      link("Home", "/"),
    );
  }
  return panel(
    "No such table",
    why(`No table has the code ${session.code}. Check it with the host, or start your own.`),
    link("See the open tables", "/", "primary"),
  );
}

/** @param {Session} session */
export function door(session) {
  const { code, table, request, turnedAway } = session;
  const watch = `/t/${code}/watch`;
  if (table?.roster.bots_only) {
    return panel("Only bots play here", link("Watch them", watch, "primary"), link("Home", "/"));
  }
  if (request?.type === "claim") {
    return panel(
      "Waiting for the host",
      h("p", { role: "status" }, `Ask the host to let you carry on as ${isolate(request.name)}.`),
      h(
        "p",
        { class: "muted" },
        "No host? Open this table on the computer that runs President, and allow it there.",
      ),
      button("Cancel", () => session.withdrawClaim()),
    );
  }
  const locked = table?.roster.locked && "This table is locked. Ask its host to unlock it.";
  return panel(
    session.left ? "You have left the table" : `Join table ${code}`,
    table && h("p", { class: "muted company", "data-key": "company" }, company(table)),
    table && claims(session, table),
    joinForm(session, turnedAway?.message ?? (locked || "")),
    h("div", { class: "pair", "data-key": "links" }, link("Just watch", watch), link("Home", "/")),
  );
}

/** @param {Table} table */
function company(table) {
  const names = people(table).map(isolate);
  if (names.length === 0) return "You are the first one here.";
  const late = table.view.phase === "waiting" ? "" : " You will be dealt into the next hand.";
  return `With ${list(names)}.${late}`;
}

/**
 * @param {Session} session
 * @param {string} problem
 */
function joinForm(session, problem) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    if (!session.request) session.ask("join", String(form.get("name")).trim());
  };
  return h(
    "form",
    { class: "stack join", onsubmit },
    h("label", { for: "name" }, "Your name"),
    h("input", {
      id: "name",
      name: "name",
      class: "field",
      value: savedName(),
      autofocus: !savedName(),
      dir: "auto",
      maxlength: 100,
      autocomplete: "nickname",
      autocapitalize: "words",
      spellcheck: "false",
      enterkeyhint: "go",
      "aria-invalid": session.turnedAway?.code === "bad_name",
      "aria-describedby": "problem",
    }),
    h("p", { id: "problem", class: "error", role: "alert" }, problem),
    h(
      "button",
      { class: "button action primary", "aria-disabled": Boolean(session.request) },
      "Join",
    ),
  );
}

/**
 * The offline people, whose places someone without a token may ask for.
 * @param {Session} session
 * @param {Table} table
 */
function claims(session, { roster }) {
  const offline = roster.seats
    .map((seat, index) => ({ ...seat, index }))
    .filter(({ connected }) => !connected);
  if (offline.length === 0) return null;
  return h(
    "div",
    { class: "claims", role: "group", "aria-labelledby": "claims", "data-key": "claims" },
    h("p", { id: "claims" }, "Were you playing here? Tap who you are."),
    offline.map((player) =>
      h(
        "button",
        {
          class: "button",
          "data-key": player.name,
          onclick: () => session.ask("claim", player.name),
        },
        avatar(player),
        playerName(player.name),
      ),
    ),
  );
}
