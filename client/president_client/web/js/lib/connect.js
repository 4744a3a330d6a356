// Opening a WebSocket, which a page can begin before the code that will use it has loaded.

/** By their paths. @type {Map<string, WebSocket>} */
const begun = new Map();

/** @param {string} path `/ws?changes` for the lobby, or `/ws/CODE` */
export function connectEarly(path) {
  begun.set(path, connect(path));
}

/**
 * A socket that is connecting or, if it was begun early, may be open already.
 * @param {string} path
 */
export function connect(path) {
  const early = begun.get(path);
  begun.delete(path);
  if (early && early.readyState <= WebSocket.OPEN) return early;
  return new WebSocket(location.origin.replace(/^http/, "ws") + path, "president.v1.json");
}
