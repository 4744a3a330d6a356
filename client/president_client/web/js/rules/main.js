import { byId, nodes } from "../lib/dom.js";
import { rich } from "../lib/i18n.js";
import { drawn } from "../lib/morph.js";
import { rulesGuide } from "./guide.js";
import { legend } from "./legend.js";
import { openBook } from "./opening.js";

byId("intro").append(...nodes(rich("rules.intro", { href: "#legend" })));
openBook("/rules", "/card", (book) => byId("rules").append(rulesGuide(book), drawn(legend(book))));
