// At /screen/CODE: a guest has scanned the code on a screen that has no pass, and may let it in.

import { button, link } from "../components/buttons.js";
import { blockedAdvice } from "../lib/blocked.js";
import { byId, h, isolate } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { morph } from "../lib/morph.js";
import { Socket } from "../lib/socket.js";
import { hasPlaceAt, lastTable } from "../lib/storage.js";

const GONE = 410;

/** This device's table, which the screen is to watch. @type {string | undefined} */
let table;
let isSending = false;

// Only the server knows which of the tables that this device remembers are still there.
const lobby = new Socket("/ws", {
  onOpen: () => {},
  onMessage: (message) => {
    if (message.type !== "tables") return;
    lobby.close();
    const codes = message.tables.map(({ code }) => code);
    table = codes.find((code) => code === lastTable()) ?? codes.find(hasPlaceAt);
    ask();
  },
  onDown: () => ask(blockedAdvice() ?? t("door.check")),
});
lobby.open();

/** @param {import("../lib/dom.js").Child} [problem] */
function ask(problem) {
  show(
    t("screen.title"),
    problem ?? t("screen.why"),
    table && h("p", {}, t("screen.watches", { code: isolate(table) })),
    button(t("screen.allow"), allow, "primary"),
    wayBack(""),
  );
}

async function allow() {
  if (isSending) return;
  isSending = true;
  const [, , code] = location.pathname.split("/");
  // Under the page's own policy, some browsers would send a null Origin.
  const answer = await fetch(`/screen/${code}/${table ?? ""}`, {
    method: "POST",
    referrerPolicy: "same-origin",
  }).catch(() => null);
  isSending = false;
  if (answer?.ok) show(t("screen.done"), t("screen.doneWhy"), wayBack("primary"));
  else if (answer?.status === GONE) show(t("screen.stale"), t("screen.staleWhy"), wayBack(""));
  else ask(t("door.check"));
  document.querySelector("h1")?.focus();
}

/** @param {string} look */
function wayBack(look) {
  if (!table || !hasPlaceAt(table)) return link(t("missing.home"), "/", look);
  return link(t("screen.back"), `/t/${table}`, look);
}

/**
 * @param {string} heading
 * @param {import("../lib/dom.js").Child} sentence
 * @param {...import("../lib/dom.js").Child} rest
 */
function show(heading, sentence, ...rest) {
  morph(
    byId("question"),
    h("h1", { tabindex: -1 }, heading),
    h("p", { role: "status" }, sentence),
    ...rest,
  );
}
