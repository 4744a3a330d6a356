// The sessions that the page holds, one for each person on this device, and which it shows. Any
// others keep up with the table unseen. While there are several, all are covered but the one whose
// person has asked to look.

import { closeDialogs } from "../../components/dialogs.js";
import { redraw } from "../../lib/frame.js";
import { keepApart, personNamed, savedPeople } from "../../lib/storage.js";
import { may } from "../../session/table.js";

/** @import { Session } from "../../session/session.js" */

/** @type {Session[]} */
let held = [];
/** @type {Session} */
let current;
/** The one that is on its way in, from the dialog that adds a player. @type {Session | null} */
export let newcomer = null;
/** The one whose cards are showing, on a shared device. @type {Session | null} */
export let looking = null;
/** One at another table, such as a practice, that is shown in place of these. @type {Session | null} */
let aside = null;

export function shown() {
  return aside ?? current;
}

/** @param {Session} session One at another table or, to come back, any of this table's. */
export function show(session) {
  closeDialogs();
  aside = session.code === current.code ? null : session;
  redraw();
}

/** Those whose people are at the table, in the order in which they came to this device. */
export function players() {
  return held.filter(({ inside }) => inside?.name);
}

/** @param {Session} session Under its cover, the device stands for all of its people. */
export function actingFor(session) {
  return session.isCovered ? players() : [session];
}

function isShared() {
  return held.filter(hasPlace).length > 1;
}

/**
 * Connect everyone whom this browser remembers at the table or, if there is nobody, `own`.
 * @param {Session} own The session of the device's own person, not yet open.
 * @param {boolean} [fromHome]
 */
export function resume(own, fromHome = false) {
  const people = own.watching ? [] : savedPeople(own.code);
  const sessions =
    people.length > 0 ? people.map((each) => (each ? own.another(each) : own)) : [own];
  if (!own.watching) for (const { entry } of sessions) entry.resume(fromHome);
  replaceAll(sessions);
}

/** Take back the places that another tab has taken. */
export function reclaim() {
  resume(current.another(""));
}

/** Leave those places to it, and come to the door as somebody else. */
export function beAnother() {
  const another = current.another("");
  another.entry.beAnother();
  replaceAll([another]);
}

/**
 * Bring someone else to the table on this device.
 * @param {string} name
 */
export function add(name) {
  stopAdding();
  // A screen that has only watched must not take over the people of another tab.
  if (current.watching && savedPeople(current.code).length > 0) keepApart(current.code);
  newcomer = current.another(personFor(name));
  newcomer.entry.join(name, current.table);
  newcomer.open();
  held.push(newcomer);
}

/** A join that has been sent goes on, since it may have been heard. */
export function stopAdding() {
  if (newcomer?.entry.claimed) newcomer.entry.withdraw();
  newcomer = null;
  settle();
}

/** @param {Session} session Show its cards, once everyone else's are covered. */
export function uncover(session) {
  // A dialog belongs to whoever had the device.
  closeDialogs();
  session.cover(false);
  current = session;
  looking = isShared() ? session : null;
}

export function cover() {
  looking?.cover(true);
  looking = null;
}

/** After anything that may have changed who is here, or who is the host. */
export function settle() {
  dropOutsiders();
  const shared = isShared();
  if (looking && !(shared && hasPlace(looking))) looking = null;
  for (const session of held) {
    session.isShared = shared;
    // One whose token has been refused still holds its old cards, until it is told the table anew.
    const isHandless = !(hasPlace(session) || session.inside?.name);
    if (shared && session !== looking) session.cover(true);
    // The last one left stays covered until a tap, since someone else may be holding the device.
    else if (isHandless || session.table?.view.phase === "waiting") session.cover(false);
  }

  // The covered table is the host's, for the sake of the host's controls. One that is a step ahead
  // or behind would have a move told twice, or never.
  const host = players().find(({ table }) => table && may(table, "configure"));
  if (!held.includes(current) || current.ending) current = host ?? held.find(hasPlace) ?? held[0];
  else if (!looking && host?.seq === current.seq) current = host;
  redraw();
}

/** The last session stays whatever has become of it, to show the door. */
function dropOutsiders() {
  if (!held.some(({ entry }) => entry.stage.at === "in")) return;
  const isSpent = (/** @type {Session} */ { watching, entry }) =>
    watching ? players().some((player) => !player.watching) : entry.isOutside;
  for (const session of held.filter((each) => each !== newcomer && isSpent(each))) {
    session.close();
    held = held.filter((each) => each !== session);
    // It is no longer only a screen to watch on, and a reload must bring its people back.
    if (session.watching) history.replaceState(history.state, "", `/t/${session.code}`);
    if (session === looking) closeDialogs();
  }
}

/** @param {Session[]} sessions */
function replaceAll(sessions) {
  for (const session of held) session.close();
  held = sessions;
  [current] = sessions;
  for (const session of held) session.open();
  settle();
}

/** @param {Session} session */
function hasPlace({ entry, ending }) {
  return entry.stage.at === "in" && !ending;
}

/** @param {string} name */
function personFor(name) {
  const taken = held.filter(({ watching }) => !watching).map(({ person }) => person);
  let person = personNamed(name);
  for (let twin = 2; taken.includes(person); twin++) person = personNamed(`${name} ${twin}`);
  return person;
}
