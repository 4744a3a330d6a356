// The QR code and the address in words, in their dialog and wherever else they show.

import { button } from "../../components/buttons.js";
import { showDialog } from "../../components/dialogs.js";
import { h } from "../../lib/dom.js";
import { rich, t } from "../../lib/i18n.js";
import { noNextHand, offlinePeople } from "../../session/table.js";
import { invitation } from "../state/invitation.js";
import { say } from "../state/news.js";
import { sheet } from "./sheet.js";

/** @import { Table } from "../../session/table.js" */

/** @param {import("../../session/session.js").Session} session */
export function openInvite(session) {
  /** @param {Table} table */
  const body = (table) => {
    const { door, locked, crowded } = table.roster;
    const closed = door && t(locked ? "invite.locked" : "invite.full");
    const prospect = noNextHand(table) ?? t(crowded ? "invite.turns" : "invite.late");
    const note = h("p", { class: "note" }, closed ?? prospect);
    return [inviteCard(table), note, ...inviteNotes()];
  };
  showDialog(sheet(session, "invite", t("invite.title"), body));
}

/** @param {Table} table */
export function inviteCard(table) {
  return h(
    "div",
    { class: "invite", "data-key": "invite" },
    h(
      "div",
      { class: "qr" },
      invitation &&
        h("img", {
          src: invitation.picture,
          alt: t("invite.qr", { url: invitation.url }),
          "data-key": invitation.url,
        }),
    ),
    h(
      "div",
      { class: "invite-words" },
      h("p", { class: "invite-call" }, call(table)),
      h("p", { class: "muted" }, t(invitation?.afar ? "invite.orOpenAfar" : "invite.orOpen")),
      h("p", { class: "address", translate: "no" }, invitation && spoken(invitation.url)),
      invitation?.pass &&
        h("p", {}, rich("invite.pass", { pass: h("code", { translate: "no" }, invitation.pass) })),
    ),
  );
}

/** @param {Table} table */
function call(table) {
  if (!table.roster.door) return t("invite.scan");
  return t(offlinePeople(table).length > 0 ? "invite.scanToReturn" : "invite.scanToWatch");
}

/**
 * The address bar has lost the pass, so there is no other way to send it with the link.
 * @param {string} url
 */
function copyButton(url) {
  const copy = () => {
    // A guest's page is not secure, and has no `navigator.clipboard`. Safari wants a selection.
    getSelection()?.selectAllChildren(
      [...document.querySelectorAll(".invite .address")].at(-1) ?? document.body,
    );
    document.oncopy = (event) => {
      event.clipboardData?.setData("text/plain", url);
      event.preventDefault();
    };
    if (document.execCommand("copy")) say(t("invite.copied"));
    document.oncopy = null;
    getSelection()?.removeAllRanges();
  };
  return button(t("invite.copy"), copy, "copy-link");
}

/** What else there is to know about reaching the table. */
export function inviteNotes() {
  if (!invitation) return [];
  return [
    invitation.pass && copyButton(invitation.url),
    !invitation.reachable &&
      h("p", { class: "note error", "data-key": "unreachable" }, t("invite.unreachable")),
    invitation.others.length > 0 &&
      h(
        "p",
        { class: "note muted", "data-key": "others" },
        rich("invite.others", {
          addresses: h(
            "span",
            {},
            invitation.others.map((url) => [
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
