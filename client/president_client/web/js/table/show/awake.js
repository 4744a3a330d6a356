// Keeping the screen on, since a phone that sleeps drops out. Browsers offer a wake lock only in a
// secure context, which a home network is not. There, a silent clip plays unseen behind the page.
// Chromium stays on for one that is large and in view, Firefox for one with a sound track, and WebKit
// for one with a sound track that is neither muted nor looped. `client/awake.sh` makes it.

import { h } from "../../lib/dom.js";

/** With no news from the table and no touch for this long, the game is over or long paused. */
const QUIET_MS = 600_000;
const CLIP = new URL("../../../awake.mp4", import.meta.url);
const REWIND_S = 5;

/** Only WebKit needs the clip to be unmuted. Firefox's previews have this too. */
const { audioSession } = /** @type {{audioSession?: {type: string}}} */ (navigator);

let isWanted = false;
let hasTable = true;
let quiet = 0;
/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
/** @type {HTMLVideoElement | undefined} */
let clip;

// WebKit starts neither without a touch, and every browser stops both while the page is hidden.
for (const type of ["click", "keydown", "visibilitychange"]) {
  document.addEventListener(type, () => {
    if (clip && audioSession) clip.muted = false;
    keepAwake(hasTable);
  });
}

/**
 * There has been a sign of life.
 * @param {boolean} on Whether there is still a table to stay awake for.
 */
export function keepAwake(on) {
  hasTable = on;
  clearTimeout(quiet);
  quiet = setTimeout(() => want(false), QUIET_MS);
  want(on && !document.hidden);
}

/** @param {boolean} on */
function want(on) {
  isWanted = on;
  if (navigator.wakeLock) holdLock();
  else if (on) play();
  else clip?.pause();
}

async function holdLock() {
  const asked = lock;
  const held = await asked;
  if (asked !== lock) return;
  if (!isWanted) held?.release();
  else if (!held || held.released) lock = navigator.wakeLock.request("screen").catch(() => null);
}

function play() {
  clip ??= newClip();
  if (clip.error) clip.load();
  if (clip.paused) clip.play().catch(playMuted);
}

/**
 * Sound needs a touch first, and a TV may never get one.
 * @param {DOMException} refusal
 */
function playMuted({ name }) {
  if (name !== "NotAllowedError" || !clip || clip.muted || !isWanted) return;
  clip.muted = true;
  play();
}

function newClip() {
  const video = h("video", {
    class: "awake",
    src: CLIP,
    playsinline: true,
    disablepictureinpicture: true,
    disableremoteplayback: true,
    tabindex: -1,
    "aria-hidden": true,
    // WebKit lets the screen sleep under a video that has `loop`.
    ontimeupdate: () => {
      if (video.duration - video.currentTime < REWIND_S) video.currentTime = 0;
    },
  });
  // An ambient sound mixes with the owner's music, where any other would stop it.
  if (audioSession) audioSession.type = "ambient";
  video.muted = !audioSession;
  return document.body.appendChild(video);
}
