import { byId } from "../lib/dom.js";
import { openBook } from "../rules/opening.js";
import { leaves } from "./leaves.js";

byId("print").onclick = () => window.print();
openBook("/card", "/rules", (book) => {
  byId("leaflet").append(...leaves(book));
  byId("leaflet").classList.toggle("with-house-rules", book.rules.length > 0);
});
