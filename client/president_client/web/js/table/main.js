// The table page, at /t/CODE to play and at /t/CODE/watch to watch.

import { savedName } from "../lib/storage.js";
import { stayAwake } from "./alerts.js";
import { onKey } from "./keys.js";
import { Page } from "./page.js";

const [, , typedCode, mode] = location.pathname.split("/");
const code = typedCode.replaceAll("%20", "").toUpperCase();
const page = new Page(code, mode === "watch");
const { session } = page;

// Home has already asked for a name. The query goes, so that a reload cannot join a second time.
if (new URLSearchParams(location.search).has("join")) {
  history.replaceState(null, "", location.pathname);
  if (!session.watching && !session.token) session.ask("join", savedName() || "Player");
}
if (session.watching) stayAwake();

addEventListener("keydown", (event) => onKey(page, event));
document.addEventListener("visibilitychange", () => page.moments.skip());
// A dialog fills its own box, so a click on the element itself is a click on its backdrop.
addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLDialogElement)) return;
  page.show(null);
  target.close();
});

session.open();
