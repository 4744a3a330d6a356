// The QR code, and the address in words.

import { h } from "../../lib/dom.js";

/** @typedef {import("../invitation.js").Invitation} Invitation */

/** @param {Invitation} invitation */
export function inviteCard({ code, address }) {
  return h(
    "div",
    { class: "invite", "data-key": "invite" },
    h(
      "div",
      { class: "qr" },
      address &&
        h("img", {
          src: `/t/${code}/qr.svg`,
          alt: `QR code for ${address.url}`,
          "data-key": address.url,
        }),
    ),
    h(
      "div",
      { class: "invite-words" },
      h("p", { class: "invite-call" }, "Scan to join"),
      h("p", { class: "muted" }, "or, on the same Wi-Fi, open"),
      h("p", { class: "address" }, address && spoken(address.url)),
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
      h(
        "p",
        { class: "note error", "data-key": "unreachable" },
        "Friends can’t reach this table: its host is not open to any network.",
      ),
    address.others.length > 0 &&
      h(
        "p",
        { class: "note muted", "data-key": "others" },
        "On other networks: ",
        address.others.map((url) => [h("span", { class: "address" }, spoken(url)), " "]),
      ),
  ];
}

export function troubleshooting() {
  return h(
    "div",
    { class: "trouble", role: "status", "data-key": "trouble" },
    h("h2", {}, "Friends can’t get in?"),
    h(
      "ul",
      {},
      h("li", {}, "Use the host’s Wi-Fi, not a guest Wi-Fi."),
      h("li", {}, "Let Python through the host’s firewall."),
      h("li", {}, "Switch off any VPN, on every device."),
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
