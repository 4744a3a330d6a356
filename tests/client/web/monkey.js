// What test_monkey.py needs inside each page.
(() => {
  // These would end the game for a device, or take it to another page.
  const SPARED = /^(Close it|Leave|Remove|Language|Try .*again.*|Practi[sc]e.*)$/;
  const PATIENCE_MS = 10_000;
  let [clock, effects, aimedAt, hit] = [1e9, 0, null, false];

  // Only the second half of a double click is a double tap, however fast this machine is.
  const onClick = (event) => {
    clock += event.detail > 1 ? 100 : 1000;
    Object.defineProperty(event, "timeStamp", { value: clock });
    [effects, hit] = [0, aimedAt?.contains(event.target) && isLive(aimedAt)];
  };
  addEventListener("click", onClick, { capture: true });

  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (frame) {
    effects += 1;
    send.call(this, frame);
  };
  const everything = { subtree: true, childList: true, attributes: true };
  new MutationObserver(() => effects++).observe(document, everything);

  const words = (control) => (control.ariaLabel ?? control.textContent).trim();
  const isLive = (control) => control.matches(":enabled:not([aria-disabled=true], [inert])");
  const all = (selector) =>
    [...[...document.querySelectorAll("body, dialog[open]")].at(-1).querySelectorAll(selector)]
      .filter((control) => control.checkVisibility() && isLive(control))
      .filter((control) => !SPARED.test(words(control)));

  /** Where to tap one of these. A card's neighbours leave only its corner showing. */
  function aim(controls, roll) {
    aimedAt = controls.at(Math.floor(roll * controls.length) % controls.length);
    if (!aimedAt) return null;
    aimedAt.scrollIntoView({ block: "center", inline: "center" });
    const { left, top, width, height } = aimedAt.getBoundingClientRect();
    const inHand = aimedAt.closest(".hand");
    const [x, y] = inHand ? [left + 22, top + 12] : [left + width / 2, top + height / 2];
    const over = document.elementFromPoint(x, y);
    const under = !inHand && !aimedAt.contains(over) && (over?.outerHTML.slice(0, 80) ?? "nothing");
    return { x, y, words: words(aimedAt), under };
  }

  const module = (path) => import(new URL(path, document.querySelector("script[type=module]").src));
  const plain = (element) => element.textContent.replace(/[\u2068\u2069]/g, "");

  // A notice passes, so each about the host is noted as it comes. A practice has nobody else in it.
  const ofTheHost = [];
  new MutationObserver(() => {
    for (const text of [...document.querySelectorAll(".notice p")].map(plain)) {
      if (/ the host (now|again|until)/.test(text) && text !== ofTheHost.at(-1)) ofTheHost.push(text);
    }
  }).observe(document, everything);

  window.monkey = {
    /** Practise from our first move, as a review's button would. */
    async practise(seqs) {
      const session = (await module("state/sessions.js")).players()[0];
      if (session) await (await module("state/practice.js")).practise(session, 1, seqs[session.name]);
    },

    /** What the page says of the people, and who "you" is. */
    async says() {
      const { shown, players } = await module("state/sessions.js");
      await new Promise(requestAnimationFrame);
      const standing = "#prompt, .bench-note, .next-hand, .menu > .note";
      return {
        you: shown().isCovered ? null : shown().name,
        alone: players().length === 1 ? players()[0].name : null,
        practice: Boolean(shown().table?.roster.retry_of),
        text: [...document.querySelectorAll(standing)].map(plain).join("\n"),
        ofTheHost,
      };
    },

    any: (roll) => aim(all("button"), roll),

    onward(roll) {
      const steps = [
        ".dialog-head [data-key=close]",
        ".notice .primary",
        ".actions .primary",
        "button.hand-over",
        ".our-turn .hand [aria-pressed=false]:not(:has(.dimmed))",
      ];
      return aim(steps.map(all).find((found) => found.length > 0) ?? [], roll);
    },

    /** Whether the last tap changed the page or told the server, unless it had no need to. */
    async answered() {
      const idle = ".choices [aria-pressed=true], [aria-checked=true][role=radio], .hand *, .notice *";
      if (!hit || aimedAt.matches(idle) || /^(Download|Save)/.test(words(aimedAt))) return true;
      const until = performance.now() + PATIENCE_MS;
      while (effects === 0 && performance.now() < until) await new Promise(requestAnimationFrame);
      return effects > 0;
    },

    /** What a missing value or a missing sentence leaves on the page. */
    rawWords: () =>
      document.body.innerText.match(/undefined|NaN|\[object|\b[a-z]{3,}\.(?!test)[a-z]{3,}\S*/g) ?? [],
  };
})();
