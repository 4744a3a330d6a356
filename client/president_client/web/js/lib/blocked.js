// Safari can load a page at a home network's address and never open its socket, mostly under iCloud
// Private Relay. It does open one at a `.local` name. Checking the Wi-Fi would not help.

import { rich, t } from "./i18n.js";

/** Sockets in a row that never opened, with the server answering between them. */
let failures = 0;
/** This server's `.local` address, with the pass. @type {string | null} */
let byName = null;

export function socketFailed() {
  failures += 1;
}

/** A socket has opened, or else pages do not load either. */
export function notBlocked() {
  failures = 0;
}

export async function pagesLoad() {
  if (!failures || byName) return;
  const answer = await fetch("/by-name")
    .then((response) => response.json())
    .catch(() => null);
  byName = answer?.url;
}

/** What to tell the player, or null if this is not the trouble. */
export function blockedAdvice() {
  if (failures < 2) return null;
  const url = byName && Object.assign(new URL(byName), { pathname: location.pathname });
  const offer = url && url.host !== location.host;
  const elsewhere = offer ? rich("blocked.byName", { href: url.href, name: url.host }) : [];
  return [t("blocked.why"), " ", ...elsewhere, " ", t("blocked.relay")];
}
