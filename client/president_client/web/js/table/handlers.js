// From each message to the state that it changes. An answer goes to its question instead.

import { dropStale } from "../components/dialogs.js";
import { nameTitles } from "../components/titles.js";
import { isolate } from "../lib/dom.js";
import { redraw } from "../lib/frame.js";
import { t } from "../lib/i18n.js";
import { remembers } from "../lib/storage.js";
import { learnLimits } from "../lib/typed.js";
import { errorInWords, sentences } from "../lib/words.js";
import { prompt, turnPrompt } from "../session/prompt.js";
import { Session } from "../session/session.js";
import { announce, announceEvents } from "./show/announcer.js";
import { keepAwake } from "./show/awake.js";
import { expect } from "./show/motion.js";
import { followCompany, nudge, perform, react, showInTitle } from "./show/stage.js";
import * as claims from "./state/claims.js";
import * as countdown from "./state/countdown.js";
import * as cover from "./state/cover.js";
import * as exchange from "./state/exchange.js";
import * as firstDeal from "./state/first-deal.js";
import * as house from "./state/house.js";
import * as invitation from "./state/invitation.js";
import * as lastHand from "./state/last-hand.js";
import * as moments from "./state/moments.js";
import * as news from "./state/news.js";
import * as practice from "./state/practice.js";
import { actingFor, newcomer, players, shown } from "./state/sessions.js";
import * as suggestion from "./state/suggestion.js";
import * as tips from "./state/tips.js";

/** @import { ServerMessage, Update } from "../lib/protocol.js" */
/** @import { Table } from "../session/table.js" */

const WARNING_MS = 10_000;

/**
 * Every session keeps up with its table. Only the one that is shown moves what the page shares.
 * @type {{[Message in ServerMessage as Message["type"]]?: (session: Session, message: Message) => void}}
 */
const HANDLERS = {
  error: (session, refusal) => session.refused(refusal),

  welcome(session, welcome) {
    const isNew = welcome.token && session.entry.stage.at !== "in";
    session.welcomed(welcome);
    learnLimits(welcome.limits);
    if (isNew && session === shown() && !remembers()) news.say(t("notices.forgetful"), WARNING_MS);
    if (isNew && session === newcomer)
      news.say(t("sharing.added", { name: isolate(session.name ?? "") }));
  },

  roster(session, roster) {
    const before = session.table;
    session.rostered(roster);
    if (session === shown()) nameTitles(roster.title_names);
    if (session.table && session.table !== before) changed(session, session.table, before);
  },

  update(session, whole) {
    const { table: before, asked: wasAsked } = session;
    session.updated(whole);
    cover.follow(session, { asked: wasAsked, hand_no: before?.view.hand_no });
    const [{ table }, update] = [session, session.veiled(whole)];
    if (!table) return;
    session.turn.offerUndo(update.undo);
    changed(session, table, before, update);
    if (session === shown()) moved(session, table, update);
    if (session.inside) asked(session, table, wasAsked);
    if (table.chance && table.chance.id !== before?.chance?.id) announce(prompt(table));
    if (update.history) practice.arrive(session, table, before);
    session.resume();
  },

  renamed(session, change) {
    session.renamed(change);
    const [old, name] = [isolate(change.old), isolate(change.name)];
    if (session === shown() && old !== name) news.say(t("notices.renamed", { old, name }));
  },

  news(session, told) {
    news.hear(session, told);
    if (told.kind === "rules" && session === shown() && session.table) {
      house.changed(session.table, told.was ?? []);
    }
  },

  cheered(session, reaction) {
    if (session === shown()) moments.cheered(reaction);
  },

  reacted(session, { seat, emoji }) {
    if (session === shown() && session.table) react(session.table, seat, emoji);
  },
};

/**
 * Nothing happens until its `open`.
 * @param {string} code
 * @param {boolean} watching
 */
export function newSession(code, watching) {
  return new Session(code, watching, "", {
    onRefusal: (_, refusal) => news.say(errorInWords(refusal)),
    onMessage(session, message) {
      HANDLERS[message.type]?.(session, /** @type {never} */ (message));
      cover.settle();
      firstDeal.follow(shown());
      claims.follow();
      dropStale();
      firstDeal.afterwards(() => keepAwake(!shown().ending));
      // A tab in the background gets no frames, and that is when its title matters.
      showInTitle(shown(), actingFor(shown()));
      redraw();
    },
  });
}

/**
 * After a roster or an update.
 * @param {Session} session
 * @param {Table} table
 * @param {Table | null} before
 * @param {Update} [update]
 */
function changed(session, table, before, update) {
  if (session !== shown()) return;
  const caughtUp = Boolean(update?.history);
  followCompany(table);
  tips.follow(table, caughtUp);
  house.follow(table);
  suggestion.follow(session, table, before);
  exchange.follow(session, table, before);
  if (session.inside) lastHand.follow(table, before);
}

/**
 * After an update. One with a `history` replaces the past, and all that was still showing of it.
 * @param {Session} session
 * @param {Table} table
 * @param {Update} update
 */
function moved(session, table, update) {
  const { events, history } = update;
  if (history) firstDeal.afterwards(() => invitation.refresh(session.code));
  countdown.follow(session, update);
  // Someone who is still at the door is not following the game.
  if (!session.inside) return;
  if (history) moments.skip();
  announceEvents(table, events);
  moments.follow(
    table,
    events,
    players().map((each) => each.table?.name),
  );
  house.callOut(table, events);
  perform(session.code, table, events);
  if (document.hidden) moments.skip();
  else expect(events);
}

/**
 * Tell a player who is not looking that something is wanted of them.
 * @param {Session} session
 * @param {Table} table
 * @param {Session["asked"]} before
 */
function asked(session, table, before) {
  const { ask, phase } = table.view;
  if (!session.asked || session.asked.id === before?.id) return;
  if (ask && session === shown()) {
    announce(turnPrompt(session.turn, table) ?? sentences(prompt(table), tips.text()));
  }
  if (phase !== "waiting" && !session.turn.passing.hasGivenUp) nudge();
}
