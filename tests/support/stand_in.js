// The page's end of a `StandIn` socket, as much of a WebSocket as the pages use. It runs in the page.
(name, path) => {
  const sockets = [];

  class StandIn {
    readyState = WebSocket.CONNECTING;
    #id = sockets.push(this) - 1;

    constructor() {
      window[name]("open", this.#id);
    }

    send(frame) {
      window[name]("message", frame);
    }

    close() {
      this.readyState = WebSocket.CLOSED;
    }
  }

  window[`${name}Hears`] = (id, type, data) => {
    const socket = sockets[id];
    if (!socket || socket.readyState === WebSocket.CLOSED) return;
    socket.readyState = type === "close" ? WebSocket.CLOSED : WebSocket.OPEN;
    try {
      socket[`on${type}`]?.({ data });
    } catch (error) {
      reportError(error);
    }
  };

  window.WebSocket = new Proxy(WebSocket, {
    construct: (Other, [url, protocols]) =>
      url.endsWith(path) ? new StandIn() : new Other(url, protocols),
  });
};
