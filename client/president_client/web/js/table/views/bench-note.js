// Who is on the bench, and whom the next deal takes off it or sends to it.

import { titleName } from "../../components/titles.js";
import { h, isolate } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { shortName } from "../../lib/names.js";
import { list, sentences } from "../../lib/words.js";
import { nextTitle, people } from "../../session/table.js";

/**
 * @param {import("../../session/table.js").Table} table
 * @param {{emblem: string, text: string} | null} [cheer] It lies over the note, and moves nothing.
 */
export function benchNote(table, cheer) {
  const { coming_in, sitting_out, finale } = table.roster;
  // Someone who has not come this evening is waiting for no seat.
  const absent = table.roster.people.filter((each) => each.absent).map(({ name }) => name);
  const joining = table.roster.joining.filter((name) => !absent.includes(name));
  const isOurTurnOut = sitting_out.includes(table.name ?? "");
  if (finale || (joining.length === 0 && !isOurTurnOut)) return null;
  /** @param {string} who A newcomer takes the title of their seat. */
  const called = (who) => {
    const [name, title] = [isolate(shortName(who, people(table))), nextTitle(table, who)];
    return title && title !== "neutral" ? t("results.as", { name, title: titleName(title) }) : name;
  };
  /**
   * @param {string} key
   * @param {string[]} names
   */
  const naming = (key, names) => names.length > 0 && t(key, { names: list(names.map(called)) });
  const staying = joining.filter((name) => !coming_in.includes(name));
  const ours = ownProspect(table);
  return h(
    "p",
    { class: "bench-note", role: "status", "data-key": "bench", "data-part": true },
    ours && [h("b", {}, ours), " "],
    sentences(naming("results.comingIn", coming_in), naming("results.onTheBench", staying)),
    cheer && h("span", { class: "cheer", "aria-hidden": true }, `${cheer.emblem} ${cheer.text}`),
  );
}

/** @param {import("../../session/table.js").Table} table */
function ownProspect({ roster, view, name }) {
  if (!name) return null;
  if (view.seat !== null) return roster.sitting_out.includes(name) && t("results.youSitOut");
  const waits = roster.joining.includes(name) && !roster.coming_in.includes(name);
  return waits && view.phase === "waiting" && t("waiting.youWait");
}
