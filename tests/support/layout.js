// What is wrong with how the page is laid out, as a list of sentences. It runs in the page.
async (size) => {
  const frame = () => new Promise(requestAnimationFrame);
  // A new size may reach the page after this script does.
  while (size && !matchMedia(`(width: ${size.width}px) and (height: ${size.height}px)`).matches) {
    await frame();
  }
  // The hand is laid out in the frame after its room changes, and that may change its room again.
  const hand = () => {
    const room = document.querySelector(".hand");
    return room ? room.style.cssText + room.lastElementChild?.style.cssText : undefined;
  };
  await frame();
  for (let before; before !== hand(); ) {
    before = hand();
    await frame();
    await frame();
  }

  const root = [...document.querySelectorAll("body, #page, dialog[open]")].at(-1);
  const all = (selector) =>
    [...root.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const call = (each) => `${each.className || each.tagName} "${each.textContent.slice(0, 30)}"`;
  const faults = [];
  const check = (selector, fault, isFaulty) => {
    for (const each of all(selector)) {
      if (isFaulty(each, each.getBoundingClientRect())) faults.push(`${call(each)} ${fault}`);
    }
  };

  /** The part of an element that the boxes which scroll it leave showing. */
  const showing = (element) => {
    let { left, top, right, bottom } = element.getBoundingClientRect();
    for (let up = element.parentElement; root.contains(up); up = up.parentElement) {
      if (getComputedStyle(up).overflowY !== "auto") continue;
      const box = up.getBoundingClientRect();
      [left, right] = [Math.max(left, box.left), Math.min(right, box.right)];
      [top, bottom] = [Math.max(top, box.top), Math.min(bottom, box.bottom)];
    }
    return { left, top, right, bottom };
  };
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1.5;

  // What sticks to an edge is judged where it comes to rest, and by the room that it leaves.
  const stuck = all(".bar, .actions").filter((each) => getComputedStyle(each).position === "sticky");
  const taken = stuck.reduce((sum, each) => sum + each.offsetHeight, 0);
  if (taken > innerHeight * 0.55) faults.push(`${taken} px never scroll away`);
  for (const each of stuck) each.style.position = "static";

  const PARTS = `.seat :is(.name, .avatar, .card-count, .title-mark, .badge), .hand .card, .swaps figure,
    .pile:not(.pile-aside) .play:last-child .card, .caption, .prompt, .notice p, .notice button,
    .bar h1, .bar > button, .own > *, .actions > *, .results :is(h2, li), .qr, .invite-words,
    .feed, .headline, .grid, .dialog-head > *, .dialog-body, [data-part]`;
  const together = (a, b) =>
    a.contains(b) || b.contains(a) || a.closest(".seat, .hand, .pile")?.contains(b);
  const parts = all(PARTS).map((each) => [each, showing(each)]);
  for (const [at, [one, box]] of parts.entries()) {
    if (box.left < -1 || box.right > visualViewport.width + 1 || box.top + scrollY < -1) {
      faults.push(`${call(one)} is off the screen`);
    }
    for (const [other, otherBox] of parts.slice(at + 1)) {
      if (overlap(box, otherBox) && !together(one, other)) {
        faults.push(`${call(one)} meets ${call(other)}`);
      }
    }
  }

  const spills = (each) =>
    each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 3;
  check(".prompt, .prompt span, .notice p, .actions > *, .tip, .results li", "is cut", spills);
  check(".pile:not(.pile-aside) .play:last-child .card", "is small", (_, box) => box.width < 34);
  check(".swaps .card", "is small", (_, box) => box.width < 26);
  check(".hand .card", "is small", (_, box) => box.width < 44);
  check(".name", "is a sliver", (each, box) => spills(each.firstChild) && box.width < 36);
  // The letters on a card or a face are part of a picture. A size of 0 hides a word on purpose.
  const hasWords = (node) => node.nodeType === Node.TEXT_NODE && /[\p{L}\p{N}]/u.test(node.data);
  check(":not(.card, .card *, .avatar *)", "is in tiny type", (each) => {
    const type = [...each.childNodes].some(hasWords) && parseFloat(getComputedStyle(each).fontSize);
    return type > 0 && type < (innerHeight < 320 ? 12 : 14) && !each.closest(".visually-hidden");
  });
  check(".notice button, .actions > *, .own > button, .bar > button", "is hard to hit", (_, box) => {
    return Math.min(box.width, box.height) < 43.5;
  });
  check(".replay-cards .card", "is small or cut", (each, box) => {
    return box.width < 25.5 || box.right > each.closest("li").getBoundingClientRect().right + 1;
  });
  check("button, .button, .dialog-body, h2, h3, .invite-call", "is too narrow for its words", (each) => {
    return each.scrollWidth > each.clientWidth + 1 && !each.closest(".hand, .visually-hidden");
  });
  check(".bar > button", "is on a row of its own", (each, box) => {
    const usual = getComputedStyle(document.documentElement).fontSize === "16px";
    return usual && box.top >= each.parentElement.firstElementChild.getBoundingClientRect().bottom;
  });
  check(".replay-words, .awards li", "is cut", spills);
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  check(".results li, .replay-hands li", "has to be scrolled to", (each, box) => {
    return rem === 16 && showing(each).bottom < box.bottom - 2;
  });
  check(".dialog-body", "has no room", (each, box) => spills(each) && box.height < 60);

  for (const each of stuck) each.style.position = "";
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > visualViewport.width + 1) faults.push("the page scrolls sideways");
  return { faults, rem, scrolls: scrollHeight - visualViewport.height };
};
