import { byId } from "../lib/dom.js";
import { rulesGuide } from "./guide.js";
import { legend } from "./legend.js";

byId("rules").append(rulesGuide(), legend());
