// Every sound of the table. None is a recording: they are made here, as they are played.

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let hiss;

/** Start the audio. It resolves once that has worked, or has failed. */
export async function wake() {
  if (!window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") await audio.resume().catch(() => {});
}

export function isAwake() {
  return audio?.state === "running";
}

/**
 * In seconds from now. `attack` is how long it takes to swell.
 * @typedef {{at?: number, length: number, volume: number, attack?: number}} Envelope
 */

/**
 * A note, which slides if it has a second pitch.
 * @param {OscillatorType} type
 * @param {number[]} hertz
 * @param {Envelope} envelope
 */
function tone(type, hertz, envelope) {
  if (audio?.state !== "running") return;
  const source = new OscillatorNode(audio, { type });
  sound(source, source, source.frequency, hertz, envelope);
}

/**
 * Noise around a pitch, as of paper on cloth.
 * @param {number[]} hertz
 * @param {Envelope} envelope
 */
function rustle(hertz, envelope) {
  if (audio?.state !== "running") return;
  if (!hiss) {
    hiss = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
    hiss.getChannelData(0).set(Array.from({ length: hiss.length }, () => Math.random() * 2 - 1));
  }
  const source = new AudioBufferSourceNode(audio, { buffer: hiss, loop: true });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", Q: 0.9 });
  sound(source, source.connect(filter), filter.frequency, hertz, envelope);
}

/**
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output
 * @param {AudioParam} pitch
 * @param {number[]} hertz
 * @param {Envelope} envelope
 */
function sound(source, output, pitch, [from, to = from], envelope) {
  const { at = 0, length, volume, attack = 0.004 } = envelope;
  const { context } = source;
  const start = context.currentTime + at;
  const end = start + length;
  pitch.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  const level = new GainNode(context, { gain: 0 });
  level.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + attack)
    .exponentialRampToValueAtTime(0.001, end);
  output.connect(level).connect(context.destination);
  source.start(start);
  source.stop(end);
}

/** @param {number} semitones Above middle C. */
function pitch(semitones) {
  return 261.63 * 2 ** (semitones / 12);
}

/**
 * @param {number[]} notes
 * @param {{at?: number, step: number, length: number, volume: number}} manner
 */
function bells(notes, { at = 0, step, length, volume }) {
  for (const [index, note] of notes.entries()) {
    tone("triangle", [pitch(note)], { at: at + index * step, length, volume });
  }
}

/**
 * @param {number[]} chord
 * @param {number} at
 * @param {number} length
 */
function brass(chord, at, length) {
  for (const note of chord) {
    tone("sawtooth", [pitch(note)], { at, length, volume: 0.045, attack: 0.03 });
    tone("triangle", [pitch(note)], { at, length, volume: 0.11, attack: 0.02 });
  }
}

export function yourTurn() {
  bells([16, 21], { step: 0.1, length: 0.35, volume: 0.18 });
}

/** @param {number} count */
export function cards(count) {
  for (let index = 0; index < count; index++) {
    const at = 0.16 + index * 0.05;
    rustle([2600 + Math.random() * 900, 1400], { at, length: 0.09, volume: 0.6 });
    tone("sine", [190, 90], { at, length: 0.08, volume: 0.2 });
  }
}

/** Two knocks on the table. */
export function pass() {
  for (const at of [0, 0.11]) tone("sine", [240, 130], { at, length: 0.07, volume: 0.22 });
}

export function sweep() {
  rustle([500, 3200], { length: 0.55, volume: 0.45, attack: 0.22 });
}

export function deal() {
  for (let index = 0; index < 14; index++) {
    rustle([3400, 2200], { at: index * 0.055, length: 0.05, volume: 0.35 });
  }
}

export function joker() {
  tone("sine", [220, 880], { length: 0.22, volume: 0.18 });
  bells([24, 19, 27, 22, 31, 36], { at: 0.18, step: 0.06, length: 0.4, volume: 0.11 });
}

/** A hand slapped on the table, and the room's answer. */
export function slap() {
  rustle([1800, 300], { length: 0.18, volume: 1 });
  tone("sine", [150, 45], { length: 0.3, volume: 0.6 });
  brass([7, 12, 16], 0.2, 0.16);
  brass([12, 16, 19], 0.38, 0.6);
}

export function lock() {
  for (const at of [0.3, 0.38]) tone("square", [1500, 700], { at, length: 0.04, volume: 0.08 });
}

export function lastCard() {
  bells([19, 18, 19, 18], { at: 0.35, step: 0.13, length: 0.22, volume: 0.18 });
}

export function coronation() {
  for (const at of [0.3, 0.43, 0.56]) brass([7], at, 0.2);
  brass([4, 12], 0.7, 0.5);
  brass([7, 14], 1.0, 0.3);
  brass([0, 7, 12, 16], 1.18, 1.6);
}

export function out() {
  bells([12, 16, 19], { at: 0.3, step: 0.09, length: 0.45, volume: 0.15 });
}

export function revolution() {
  tone("triangle", [880, 110], { at: 0.25, length: 0.6, volume: 0.22 });
  tone("triangle", [110, 880], { at: 0.55, length: 0.7, volume: 0.22, attack: 0.3 });
}

export function demotion() {
  for (const [index, note] of [-2, -3, -4].entries()) brass([note], 0.35 + index * 0.28, 0.5);
}
