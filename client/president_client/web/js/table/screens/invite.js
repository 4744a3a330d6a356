// The QR code, and the address in words.

import { h } from "../../lib/dom.js";
import { rich, t } from "../../lib/i18n.js";
import { closedDoor } from "../table.js";

/** @typedef {import("../invitation.js").Invitation} Invitation */

/**
 * @param {Invitation} invitation
 * @param {import("../table.js").Table} table
 */
export function inviteCard({ address, picture }, table) {
  return h(
    "div",
    { class: "invite", "data-key": "invite" },
    h(
      "div",
      { class: "qr" },
      address &&
        h("img", {
          src: picture,
          alt: t("invite.qr", { url: address.url }),
          "data-key": address.url,
        }),
    ),
    h(
      "div",
      { class: "invite-words" },
      h(
        "p",
        { class: "invite-call" },
        t(closedDoor(table) ? "invite.scanToReturn" : "invite.scan"),
      ),
      h("p", { class: "muted" }, t(address?.afar ? "invite.orOpenAfar" : "invite.orOpen")),
      h("p", { class: "address", translate: "no" }, address && spoken(address.url)),
      address?.pass &&
        h("p", {}, rich("invite.pass", { pass: h("code", { translate: "no" }, address.pass) })),
    ),
  );
}

/**
 * What else there is to know about reaching the table.
 * @param {Invitation} invitation
 */
export function inviteNotes({ address }) {
  if (!address) return [];
  return [
    !address.reachable &&
      h("p", { class: "note error", "data-key": "unreachable" }, t("invite.unreachable")),
    address.others.length > 0 &&
      h(
        "p",
        { class: "note muted", "data-key": "others" },
        rich("invite.others", {
          addresses: h(
            "span",
            {},
            address.others.map((url) => [
              h("span", { class: "address", translate: "no" }, spoken(url)),
              " ",
            ]),
          ),
        }),
      ),
  ];
}

export function troubleshooting() {
  return h(
    "div",
    { class: "trouble", role: "status", "data-key": "trouble" },
    h("h2", {}, t("invite.trouble")),
    h(
      "ul",
      {},
      h("li", {}, t("invite.wifi")),
      h("li", {}, t("invite.firewall")),
      h("li", {}, t("invite.vpn")),
    ),
  );
}

/**
 * An address as someone would read it out, free to wrap before its path.
 * @param {string} url
 */
function spoken(url) {
  const { protocol, host, origin, pathname } = new URL(url);
  return [protocol === "http:" ? host : origin, h("wbr"), h("b", {}, pathname)];
}
