// The table page, at /t/CODE to play and at /t/CODE/watch to watch. This part is only enough to
// ask for a name: each file costs a connection, so the rest loads while the name is typed.

import { nameForm } from "../components/name-form.js";
import { connectEarly } from "../lib/connect.js";
import { byId, h, isolate } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { morph } from "../lib/morph.js";
import { remembers, savedName, savedPeople, saveLastTable, saveName } from "../lib/storage.js";
import { readCode, unescaped } from "../lib/typed.js";

const [, , typed, mode] = location.pathname.split("/");
const read = readCode(location.pathname);
const code = read ?? unescaped(typed).toUpperCase();
const watching = /^watch/i.test(mode ?? "");
const query = new URLSearchParams(location.search);
const homesName = query.get("join");
const fromHome = homesName !== null;
/** @type {string | null} */
let name = null;
/** @type {import("../session/session.js").Session | undefined} */
let session;

// Home has fetched the rest, so it will be here long before the server tires of waiting for a hello.
if (read && fromHome) connectEarly(`/ws/${read}`);
if (read) saveLastTable(read);
if (homesName && !remembers()) saveName(homesName);
if (watching || fromHome || savedPeople(code).length > 0) finding();
else {
  const form = nameForm({ name: savedName(), verb: t("common.join"), onName });
  panel(t("door.join", { code: isolate(code) }), form);
}

loadTheRest().then(({ start }) => {
  // The query goes, so that a reload cannot join a second time.
  if (read) history.replaceState(history.state, "", `/t/${code}${watching ? "/watch" : ""}`);
  session = start({ code, watching, fromHome, deals: query.has("deal"), name });
}, unreachable);

async function loadTheRest() {
  const { content } = /** @type {HTMLTemplateElement} */ (byId("the-rest"));
  const styles = Array.from(
    content.querySelectorAll("[rel=stylesheet]"),
    (link) => new Promise((onload, onerror) => Object.assign(link, { onload, onerror })),
  );
  document.head.append(content);
  const [module] = await Promise.all([import("./page.js"), ...styles]);
  return module;
}

/** @param {string} given */
function onName(given) {
  // This form stays until the page's first frame.
  if (session) return session.entry.join(given, session.table);
  name = given;
  finding();
  byId("page").querySelector("p")?.focus();
}

function finding() {
  show(h("p", { class: "loading", tabindex: -1 }, t("door.finding", { code: isolate(code) })));
}

/** A browser does not fetch a module twice, so only a reload can try again. */
function unreachable() {
  const box = document.querySelector("input");
  if (name || box?.value) saveName(name || box?.value || "");
  const again = { class: "button primary", onclick: () => location.reload() };
  panel(
    t("door.unreachable"),
    h("p", { role: "alert" }, t("door.check")),
    h("button", again, t("common.tryNow")),
  );
}

/**
 * It has the shape of the one in `views/door.js`, so that the box and its text are kept.
 * @param {string} heading
 * @param {...HTMLElement} content
 */
function panel(heading, ...content) {
  show(
    h(
      "section",
      { class: "panel stack", "data-key": heading },
      h("div", { class: "crest" }),
      h("h2", {}, heading),
      content,
    ),
  );
}

/** @param {HTMLElement} content */
function show(content) {
  morph(
    byId("page"),
    h("header", { class: "bar" }, h("h1", {}, t("common.president"))),
    h("main", { class: "door", "data-key": "door" }, content),
  );
}
