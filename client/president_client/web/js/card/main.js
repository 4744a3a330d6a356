import { byId } from "../lib/dom.js";

byId("print").onclick = () => window.print();
