// The address at which other devices can reach this table.

import { redraw } from "../../lib/frame.js";

const PATIENCE_MS = 45_000;
const RETRY_MS = 3000;

/**
 * `picture` is its QR code. An `<img>` that fetched its own would never try again.
 * @typedef {{url: string, others: string[], reachable: boolean, pass?: string, afar?: boolean,
 *   picture: string}} Invitation
 */

/** @type {Invitation | null} */
export let invitation = null;
/** Whether it is long enough for a friend to have arrived. */
export let isOverdue = false;

let retry = 0;

setTimeout(() => {
  isOverdue = true;
  redraw();
}, PATIENCE_MS);

/**
 * Ask on each connection, since the host may have moved to another network.
 * @param {string} code
 */
export async function refresh(code) {
  /** @param {string} part */
  async function get(part) {
    const response = await fetch(`/t/${code}/${part}`);
    if (!response.ok) throw new Error(response.statusText);
    return response.text();
  }

  clearTimeout(retry);
  try {
    const [address, qr] = await Promise.all([get("invite"), get("qr.svg")]);
    invitation = {
      ...JSON.parse(address),
      picture: `data:image/svg+xml,${encodeURIComponent(qr)}`,
    };
    redraw();
  } catch {
    clearTimeout(retry);
    retry = setTimeout(() => refresh(code), RETRY_MS);
  }
}
