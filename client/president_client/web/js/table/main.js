// The table page, at /t/CODE to play and at /t/CODE/watch to watch.

import { stayAwake } from "./alerts.js";
import { onKey } from "./keys.js";
import { Page } from "./page.js";

const [, , typedCode, mode] = location.pathname.split("/");
const code = typedCode.replaceAll("%20", "").toUpperCase();
const page = new Page(code, mode === "watch");
const { session } = page;

// The query goes, so that a reload cannot join a second time.
if (new URLSearchParams(location.search).has("join")) {
  history.replaceState(null, "", location.pathname);
  session.joinFromHome();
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
