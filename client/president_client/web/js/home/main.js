// Home: start a table, or find one.

import { card } from "../components/card.js";
import { drawDialogs } from "../components/dialogs.js";
import { languageButton } from "../components/language.js";
import { byId, h } from "../lib/dom.js";
import { Lazy } from "../lib/files.js";
import { drawWith } from "../lib/frame.js";
import { t } from "../lib/i18n.js";
import { LEVELS } from "../lib/levels.js";
import { morph } from "../lib/morph.js";
import {
  holderOf,
  joinQuery,
  ownerKey,
  savedCoaching,
  savedName,
  savedRecord,
} from "../lib/storage.js";
import { guardTaps } from "../lib/tap-guard.js";
import { setUpCodeForm } from "./code.js";
import { setUpHouse } from "./house.js";
import { levelButtons, pickLevel } from "./levels.js";
import { Lobby } from "./lobby.js";
import { checkName, setUpName } from "./name.js";
import { showTables, showTablesAnew } from "./tables.js";

const FAN = ["QH", "KS", "AD", "2C", "X1"];
const MINUTE_MS = 60_000;

const lobby = new Lobby({
  onTables: showTablesAnew,
  onChange: showTables,
  // Leaving the same sentence alone keeps a screen reader from saying it at each new try.
  onTrouble: (sentence) => morph(byId("trouble"), sentence),
});
setUpCodeForm(lobby);
setUpName(() => {
  showTables();
  showCoach();
  showLevels();
});
setUpHouse();
guardTaps();
drawWith(drawDialogs);

// The table's files come while Home is being read, so that a tap has only the deal to wait for.
document.head.append(/** @type {HTMLTemplateElement} */ (byId("the-table")).content);

byId("how-to-play").after(languageButton());

byId("fan").append(...FAN.map((code, at) => h("span", { vars: { place: at - 2 } }, card(code))));

function showLevels() {
  const play = (/** @type {string} */ level) =>
    checkName() && lobby.create({ level }, `${joinQuery()}&deal`);
  morph(byId("levels"), levelButtons(play, savedRecord(holderOf(""))));
}
showLevels();
// The Back button can bring this page back from a game just as it was left.
addEventListener("pageshow", showLevels);

/** @type {Lazy<typeof import("../coach/corner.js")>} */
const COACH = new Lazy("coach/corner.js", "puzzles.css");
async function showCoach() {
  if (savedCoaching()) morph(byId("coach"), (await COACH.load())?.corner(showCoach));
}
showCoach();
addEventListener("pageshow", showCoach);
// The puzzles are new each day, and Home may be left open overnight, hidden or not.
document.addEventListener("visibilitychange", showCoach);
setInterval(showCoach, MINUTE_MS);

// People take the bots' seats as they come, so nobody is asked which bots.
const FOR_PEOPLE = { level: LEVELS[0].id };
const shareScreen = () => lobby.create(FOR_PEOPLE, "/watch");
byId("share-screen").onclick = shareScreen;
byId("with-people").onclick = () => {
  // The host's laptop is only the table, unless somebody has put their name to it.
  if (ownerKey() && !savedName()) shareScreen();
  // Friends will want to know who this is, so someone with no name is asked for one at the door.
  else if (checkName()) lobby.create(FOR_PEOPLE, savedName() ? joinQuery() : "");
};

byId("watch-bots").onclick = () =>
  pickLevel(t("home.watchBots"), t("home.watchQuestion"), (level) =>
    lobby.create({ level, bots_only: true }, "/watch"),
  );
