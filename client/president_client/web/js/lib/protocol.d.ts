// Generated from messages.py by `python -m tests.protocol.wire_types`. Do not edit.

/** A rank and a suit, such as `TH`; or `X1` or `X2`. */
export type Card = string;
export type Phase = "exchange" | "over" | "play" | "waiting";
export type Title = "loser" | "neutral" | "president" | "vice_loser" | "vice_president";
export type Emoji = "clap" | "fire" | "heart" | "laugh" | "sad" | "wow";
export type Ask = DealAsk | GiveAsk | PlayAsk;
export type GameEvent = Dealt | Gave | Discarded | Played | Passed | Finished | Cleared | Ended | Revolution | Demoted | Skipped | TookBack;
export type Move = Deal | Play | Pass | Give;
export type ClientMessage = Deal | Play | Pass | Give | Auto | Pause | Cover | Configure | Arrange | Remove | Admit | Close | Continue | Hurry | Shift | Start | Recall | Replay | Hall | Hint | Review | Retry | Join | Watch | Claim | Leave | Rename | React | TakeBack | Create | Own | Ping;
export type ServerMessage = Tables | Changed | Welcome | Roster | Update | Renamed | News | Reacted | Cheered | Created | Refusal | Pong | Results | Evenings | HandRecord | Advice | Verdict | Retried;

export interface Admit {
  type: "admit";
  name: string;
  allow: boolean;
  ref?: number | null;
}

export interface Advice {
  type: "advice";
  ask: number;
  cards: string[];
  reason: string | null;
  params: { [key: string]: string | number } | null;
  ref?: number;
}

export interface Arrange {
  type: "arrange";
  order: number[];
  ref?: number | null;
}

export interface Auto {
  type: "auto";
  on: boolean;
  ref?: number | null;
}

export interface Award {
  kind: string;
  count: number;
}

export interface Barred {
  ranks: string;
  reason: string;
  count?: number | null;
  call?: Call | null;
}

export interface Call {
  rule: string;
  seat?: number | null;
  rank?: string | null;
  suits?: string | null;
}

export interface Changed {
  type: "changed";
  tables: Listing[];
  gone: string[];
}

export interface Cheered {
  type: "cheered";
  name: string;
  emoji: string;
}

export interface Claim {
  type: "claim";
  name: string;
  attempt?: string | null;
  connected?: boolean | null;
  ref?: number | null;
}

export interface Cleared {
  type: "cleared";
  winner: number;
  by: number;
  reason?: string | null;
  ranks?: string;
}

export interface Close {
  type: "close";
  ref?: number | null;
}

export interface Configure {
  type: "configure";
  seats?: number | null;
  level?: string | null;
  speed?: "fast" | "normal" | "slow" | null;
  locked?: boolean | null;
  rules?: string[] | null;
  hints?: boolean | null;
  timer?: number | null;
  last_hand?: number | null;
  title_names?: { [key: string]: string } | null;
  name?: string | null;
  ref?: number | null;
}

export interface Continue {
  type: "continue";
  afresh?: boolean | null;
  ref?: number | null;
}

export interface Cover {
  type: "cover";
  seat: number;
  take_over?: boolean | null;
  ref?: number | null;
}

export interface Create {
  type: "create";
  level: string;
  seats?: number | null;
  bots_only?: boolean | null;
  speed?: "fast" | "normal" | "slow" | null;
  rules?: string[] | null;
  title_names?: { [key: string]: string } | null;
  ref?: number | null;
}

export interface Created {
  type: "created";
  code: string;
  ref?: number;
}

export interface Deal {
  type: "deal";
  ask: number;
  ref?: number | null;
}

export interface DealAsk {
  kind: "deal";
  id: number;
}

export interface Dealt {
  type: "dealt";
  hand_no: number;
  dealer: number;
  calls?: Call[];
}

export interface Demoted {
  type: "demoted";
  seat: number;
  place: number;
  reason: string;
}

export interface Discarded {
  type: "discarded";
  seat: number;
  cards: string[];
  reason: string;
}

export interface Ended {
  type: "ended";
  order: number[];
}

export interface Evening {
  first_hand: number;
  last_hand: number;
  date: number | null;
  players: Player[];
  kept: boolean;
  partial: boolean;
}

export interface Evenings {
  type: "evenings";
  evenings: Evening[];
  earlier: boolean;
  ref?: number;
}

export interface Finished {
  type: "finished";
  seat: number;
  place: number;
}

export interface Gave {
  type: "gave";
  seat: number;
  to: number;
  count: number;
  cards: string[] | null;
  up?: boolean;
  calls?: Call[];
  reason?: string | null;
}

export interface Give {
  type: "give";
  ask: number;
  cards: string[];
  ref?: number | null;
}

export interface GiveAsk {
  kind: "give";
  id: number;
  count: number;
  rule?: string | null;
  to?: number | null;
}

export interface Habit {
  kind: string;
  count: number;
  hands: number;
  gone: boolean;
}

export interface Hall {
  type: "hall";
  before?: number | null;
  most?: number | null;
  ref?: number | null;
}

export interface HandRecord {
  type: "record";
  hand_no: number;
  rules: string[];
  names: string[];
  titles: (Title | null)[];
  dealer: number;
  hands: string[][];
  events: GameEvent[];
  automatic: number[];
  ranks: string;
  handovers: Handover[];
  undealt: string[];
  credited: string[];
  positions?: Position[];
  ref?: number;
}

export interface Handover {
  seat: number;
  at: number;
  name: string;
  bot: string;
}

export interface Headline {
  kind: string;
  count: number;
}

export interface Hint {
  type: "hint";
  ask: number;
  ref?: number | null;
}

export interface Hurry {
  type: "hurry";
  ref?: number | null;
}

export interface Join {
  type: "join";
  name: string;
  token?: string | null;
  key?: string | null;
  attempt?: string | null;
  ask_first?: boolean | null;
  program?: boolean | null;
  ref?: number | null;
}

export interface Judgement {
  seq: number;
  cards: string[];
  best: string[];
  cost: number;
  reason?: string | null;
  params?: { [key: string]: string | number } | null;
  grade?: string | null;
  helped?: boolean;
  habitual?: boolean;
  best_run?: string;
}

export interface Leave {
  type: "leave";
  ref?: number | null;
}

export interface Limits {
  name_characters: number;
  name_code_points: number;
  seats: number;
}

export interface Listing {
  code: string;
  level: string;
  seats: number;
  people: number;
  phase: Phase;
  online: number;
  bots_only: boolean;
  locked: boolean;
  names: string[] | null;
  used: number | null;
  present: number;
  name: string | null;
}

export interface Member {
  key: string;
  name: string;
  seat: number | null;
  connected: boolean;
  program: boolean;
  hand_hidden: boolean;
  missed_last_hand: boolean;
  absent: boolean;
}

export interface News {
  type: "news";
  kind: string;
  name?: string | null;
  other?: string | null;
  was?: string[];
}

export interface Option {
  rank: string;
  count: number;
  cards: string[];
  jokers?: number;
  run?: string;
  clears?: string | null;
  reverses?: string | null;
  reverses_again?: string | null;
  locks?: string | null;
  skips?: string | null;
  seats_skipped?: number;
  gives?: number;
  discards?: number;
  demotes?: string | null;
}

export interface Own {
  type: "own";
  key: string;
  ref?: number | null;
}

export interface Pass {
  type: "pass";
  ask: number;
  ref?: number | null;
}

export interface Passed {
  type: "passed";
  seat: number;
  calls?: Call[];
}

export interface Pause {
  type: "pause";
  on: boolean;
  ref?: number | null;
}

export interface PileEntry {
  seat: number;
  cards: string[];
  run?: string;
}

export interface Ping {
  type: "ping";
  ref?: number | null;
}

export interface Play {
  type: "play";
  ask: number;
  cards: string[];
  ref?: number | null;
}

export interface PlayAsk {
  kind: "play";
  id: number;
  plays: Option[];
  can_pass: boolean;
  alike?: string[][];
  barred?: Barred[];
  can_match?: boolean;
  must_match?: boolean;
  optional?: boolean;
}

export interface Played {
  type: "played";
  seat: number;
  cards: string[];
  calls?: Call[];
  back_in?: number[];
  run?: string;
}

export interface Player {
  name: string;
  bot: boolean;
  award: Award | null;
  key: string;
}

export interface Pong {
  type: "pong";
  ref?: number;
}

export interface Position {
  events: number;
  hands?: string[][];
  pile?: PileEntry[];
  won?: PileEntry[];
  passed?: boolean[];
  places?: number[];
  turn?: number | null;
  reversed?: boolean;
  ranks?: string;
  turned?: boolean;
  lock?: string;
}

export interface Puzzle {
  view: View;
  played: string[];
  best: string[];
  cost: number;
  replies: Reply[];
}

export interface React {
  type: "react";
  emoji: Emoji;
  ref?: number | null;
}

export interface Reacted {
  type: "reacted";
  seat: number;
  emoji: string;
}

export interface Recall {
  type: "recall";
  after?: number | null;
  before?: number | null;
  most?: number | null;
  tally?: boolean | null;
  ref?: number | null;
}

export interface Refusal {
  type: "error";
  code: string;
  message: string;
  reason?: string | null;
  params?: { [key: string]: string | number } | null;
  names?: string[] | null;
  ref?: number;
}

export interface Remove {
  type: "remove";
  name: string;
  ref?: number | null;
}

export interface Rename {
  type: "rename";
  name: string;
  ref?: number | null;
}

export interface Renamed {
  type: "renamed";
  old: string;
  name: string;
}

export interface Replay {
  type: "replay";
  hand_no: number;
  positions?: boolean | null;
  ref?: number | null;
}

export interface Reply {
  cards: string[];
  solves?: boolean;
  reason?: string | null;
  params?: { [key: string]: string | number } | null;
}

export interface Result {
  hand_no: number;
  names: string[];
  order: number[];
  rules: string[];
  titles: Title[];
  players: number[];
  headline: Headline | null;
  first_hand: number;
  tally: Tally | null;
  suggests: string | null;
}

export interface Results {
  type: "results";
  hands: Result[];
  players: Player[];
  you: number | null;
  first_hand: number;
  president: number | null;
  earlier: boolean;
  partial: boolean;
  ref?: number;
}

export interface Retried {
  type: "retried";
  code: string;
  token: string;
  ref?: number;
}

export interface Retry {
  type: "retry";
  hand_no: number;
  seq: number;
  ref?: number | null;
}

export interface Review {
  type: "review";
  hand_no: number;
  notes?: string | null;
  ref?: number | null;
}

export interface Revolution {
  type: "revolution";
  seat: number;
  reversed: boolean;
  reason: string;
  ranks: string;
}

export interface Roster {
  type: "roster";
  level: string;
  host: number | null;
  watchers: number;
  joining: string[];
  seats: RosterSeat[];
  speed: string;
  pace: number;
  bots_only: boolean;
  locked: boolean;
  paused: boolean;
  claims: string[];
  next_level: string | null;
  next_seats: number | null;
  rules: string[];
  next_rules: string[] | null;
  awaited: number[];
  away: string[];
  hints: boolean;
  timer: number;
  last_hand: number;
  finale: boolean;
  retry_of: string | null;
  first_hand: number;
  swaps: { [key: string]: number };
  pass_is_final: boolean;
  suits_matter: boolean;
  door: Refusal | null;
  people: Member[];
  host_name: string | null;
  lent_by: string | null;
  coming_in: string[];
  sitting_out: string[];
  next_order: number[] | null;
  credited: string[];
  handovers: Handover[];
  title_names: { [key: string]: string };
  deserted: boolean;
  crowded: boolean;
  next_titles: { [key: string]: Title } | null;
  name: string | null;
  long_empty: boolean;
  may: string[];
  may_cover: number[];
  may_admit: string[];
  may_remove: string[];
}

export interface RosterSeat {
  name: string;
  bot: boolean;
  auto: "chosen" | "covering" | null;
  connected: boolean;
  idle: boolean;
  program: boolean;
}

export interface Shift {
  type: "shift";
  name: string;
  by: -1 | 1;
  ref?: number | null;
}

export interface Skipped {
  type: "skipped";
  seat: number;
  reason: string;
}

export interface Start {
  type: "start";
  ref?: number | null;
}

export interface Tables {
  type: "tables";
  tables: Listing[];
  limits: Limits | null;
}

export interface TakeBack {
  type: "takeback";
  ask: number;
  ref?: number | null;
}

export interface Tally {
  level: string;
  won: boolean;
  share: number;
}

export interface TookBack {
  type: "took_back";
  seat: number;
}

export interface Undo {
  ask: number;
  seconds: number;
}

export interface Update {
  type: "update";
  seq: number;
  events: GameEvent[];
  view: View;
  history?: GameEvent[] | null;
  countdown?: number | null;
  undo?: Undo | null;
  hold?: number | null;
}

export interface Verdict {
  type: "verdict";
  hand_no: number;
  moves: Judgement[];
  seat: number;
  at: number[];
  outlook: number | null;
  grade: string;
  bad_deal: boolean;
  moments: number[];
  demoted: string | null;
  notes: string | null;
  habit: Habit | null;
  puzzles: Puzzle[];
  ref?: number;
}

export interface View {
  phase: Phase;
  hand_no: number;
  seat: number | null;
  hand: string[];
  pile: PileEntry[];
  counts: number[];
  passed: boolean[];
  order: number[];
  titles: (Title | null)[];
  dealer: number | null;
  turn: number | null;
  ask: DealAsk | GiveAsk | PlayAsk | null;
  asked: number[];
  rules: string[];
  reversed: boolean;
  ranks: string;
  turned?: boolean;
  lock?: string;
}

export interface Watch {
  type: "watch";
  key?: string | null;
  ref?: number | null;
}

export interface Welcome {
  type: "welcome";
  code: string;
  seat: number | null;
  token: string | null;
  name: string | null;
  owner: boolean;
  limits: Limits | null;
}
