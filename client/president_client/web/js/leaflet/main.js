import { hasOwnTitles, titleName } from "../components/titles.js";
import { LADDER } from "../house/words.js";
import { byId, h } from "../lib/dom.js";
import { openBook } from "../rules/opening.js";
import { fitOnOneSheet } from "./fit.js";
import { leaves } from "./leaves.js";

/** The narrowest panel's line, in ems. */
const LINE = 13;

/** @param {string} name */
function isWide(name) {
  const ruler = /** @type {CanvasRenderingContext2D} */ (h("canvas").getContext("2d"));
  ruler.font = "bold 100px Arial, sans-serif";
  return ruler.measureText(name).width > LINE * 100;
}

byId("print").onclick = () => window.print();
openBook("/card", "/rules", (book) => {
  byId("leaflet").append(...leaves(book));
  byId("leaflet").classList.toggle("with-house-rules", book.rules.length > 0 || hasOwnTitles());
  byId("leaflet").classList.toggle("with-wide-titles", LADDER.map(titleName).some(isWide));
  fitOnOneSheet(byId("leaflet"));
});
