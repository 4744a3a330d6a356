// Which tables Home lists, and where.

import { byId } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { hasPlaceAt } from "../lib/storage.js";
import { carryOnRow, openRow } from "./rows.js";
import { SteadyList } from "./steady-list.js";

/** @typedef {import("../lib/protocol.js").Listing} Listing */

/** After this long with no word from the server, Home shows itself without "Carry on". */
const PATIENCE_MS = 1000;

const ours = new SteadyList(byId("our-tables"), carryOnRow, "", 2);
const open = new SteadyList(byId("open-tables"), openRow, t("home.empty"), 8);

/** @type {Listing[]} */
let latest = [];
/** "Carry on" lies above all else, so it takes new tables only when nobody is aiming at anything. */
let unfinished = /** @type {Set<string>} */ (new Set());

/**
 * With no `tables`, redraw: a link depends on what this browser remembers, too.
 * @param {Listing[]} tables
 */
export function showTables(tables = latest) {
  latest = tables;
  const mine = tables.filter(({ code }) => unfinished.has(code));
  ours.show([mine.sort((one, other) => Math.sign(other.present) - Math.sign(one.present))], tables);
  if (mine.length > 0) byId("carry-on").hidden = false;

  const live = tables.filter(({ code, online }) => online > 0 && !unfinished.has(code));
  // Where people are playing comes first: the bots can wait.
  open.show(
    [live.filter((each) => !each.bots_only), live.filter((each) => each.bots_only)],
    tables,
  );
  Object.assign(byId("open-count"), { textContent: live.length, hidden: live.length === 0 });
}

/**
 * Start from a whole list. Only the owner is told the names at a table where nobody is.
 * @param {Listing[]} tables
 */
export function showTablesAnew(tables = latest) {
  const ofOurs = tables.filter(
    ({ code, present, names }) => hasPlaceAt(code) || (present === 0 && names?.length),
  );
  unfinished = new Set(ofOurs.map(({ code }) => code));
  showTables(tables);
  reveal();
}

function reveal() {
  document.body.classList.remove("unsettled");
}

setTimeout(reveal, PATIENCE_MS);

// Tidy up while nobody is looking.
document.addEventListener("visibilitychange", () => {
  open.forget();
  ours.forget();
  byId("carry-on").hidden = true;
  showTablesAnew();
});
