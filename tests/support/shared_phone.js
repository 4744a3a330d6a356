// Plays a device's turns from inside its page, and notes each card that shows when it should not.
// What is secret is read from the sockets, so it does not rest on what the page believes.
(() => {
  const find = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const RANKS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
  const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
  const named = ([rank, suit]) => (rank === "X" ? "joker" : `${RANKS[rank] ?? rank} of ${SUITS[suit]}`);
  const played = new Set();
  const known = {};
  let holder = null;
  Object.assign(window, { leaks: [], handOvers: [], gifts: 0, moves: 0 });

  // Waiting for each frame would take most of the time.
  const frames = [];
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => frames.shift()(performance.now());
  window.requestAnimationFrame = (draw) => port2.postMessage(frames.push(draw));
  let drawn = () => {};

  window.WebSocket = class extends WebSocket {
    constructor(...options) {
      super(...options);
      let name;
      this.addEventListener("message", ({ data }) => {
        const message = JSON.parse(data);
        if (message.type === "welcome") name = message.name;
        if (message.type !== "update") return;
        const events = message.history ?? message.events;
        if (events[0]?.type === "dealt") known[name] = new Set();
        for (const card of message.view.hand) known[name].add(named(card));
        for (const { type, cards } of events) {
          if (type === "gave" && cards) window.gifts += 1;
          for (const card of cards ?? []) (type === "played" ? played : known[name]).add(named(card));
        }
        // Each hand's plays are public only until the next deal.
        if (message.events[0]?.type === "dealt") played.clear();
      });
    }

    send(data) {
      if (["play", "pass"].includes(JSON.parse(data).type)) window.moves += 1;
      super.send(data);
    }
  };

  function audit() {
    if (!find("main.game")) return;
    if (find(".cover")) holder = null;
    const open = (label) => [...played, ...(known[holder] ?? [])].some((name) => label.includes(name));
    const faces = all(".card:not(.card-back)").map(({ ariaLabel }) => ariaLabel);
    window.leaks.push(...faces.filter((label) => !open(label)));
    const spoken = all("#announcements p, .story").map(({ textContent }) => textContent);
    if (!holder) window.leaks.push(...spoken.filter((line) => /\byou\b/i.test(line)));
  }

  window.playUntil = async (selector, audited) => {
    const watcher = new MutationObserver(() => {
      if (audited) audit();
      drawn();
    });
    watcher.observe(document.body, { attributes: true, childList: true, subtree: true });
    if (audited) audit();
    while (!find(selector)) {
      const cover = find("button.hand-over strong");
      if (cover) {
        cover.click();
        holder = cover.textContent.replace("Pass to ", "");
        window.handOvers.push(holder);
        // The cover goes in the next frame, and until then the log is already the holder's.
        find(".cover").className = "";
      } else if (find("main.our-turn")) {
        const ready = find(".actions .primary[aria-disabled=false]");
        (ready ?? find(".hand button[aria-pressed=false]:not(:has(.dimmed))"))?.click();
      } else if (!selector.includes("results")) find(".actions [data-key=confirm]")?.click();
      await new Promise((resolve) => {
        drawn = () => requestAnimationFrame(resolve);
      });
    }
    watcher.disconnect();
  };
})();
