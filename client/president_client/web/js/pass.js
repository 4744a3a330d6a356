// The page that asks for the pass also shows a QR code, with which a guest can let this screen in.
// It is not a module, so the server sends a stranger no catalogue with it.

{
  const POLL_MS = 1500;
  const panel = /** @type {HTMLElement} */ (document.getElementById("by-phone"));
  const link = /** @type {HTMLAnchorElement} */ (panel.querySelector("a"));
  const picture = /** @type {HTMLImageElement} */ (panel.querySelector("img"));

  /** It is never shown, so whoever else sees the code cannot come in by it. */
  let secret = "";
  let code = "";

  const newSecret = () =>
    Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) =>
      byte.toString(16).padStart(2, "0"),
    ).join("");

  const poll = async () => {
    secret ||= newSecret();
    const response = await fetch(`/pass/${code}`, {
      method: "POST",
      headers: { Authorization: `Bearer ${secret}` },
      // Under the page's own policy, some browsers would send a null Origin.
      referrerPolicy: "same-origin",
      referrer: "/",
    });
    if (!response.ok) secret = "";
    /** @type {{in?: true, table?: string | null, code?: string, url: string, qr: string}} */
    const answer = await response.json();
    if (answer.in) {
      location.replace(answer.table ? `/t/${answer.table}/watch` : location.pathname);
      return true;
    }
    if (answer.code) {
      code = answer.code;
      link.href = answer.url;
      picture.src = `data:image/svg+xml,${encodeURIComponent(answer.qr)}`;
    }
    panel.hidden = !code;
    return false;
  };

  const keepPolling = async () => {
    const isIn = await poll().catch(() => {
      panel.hidden = true;
    });
    if (!isIn) setTimeout(keepPolling, POLL_MS);
  };

  keepPolling();
}
