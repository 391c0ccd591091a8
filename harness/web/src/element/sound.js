// Plays effects as plain tones. A game would bring its own recordings.

/** @import { Effect } from "#protocol" */

const PENTATONIC_HZ = [262, 294, 330, 392, 440, 523, 587, 659];

/** @type {AudioContext | undefined} */
let audio;

/**
 * A cue has its own pitch, pan and timing. A named sound gets the note that its name hashes to.
 * @param {Effect} effect
 */
export function playEffect(effect) {
  if (effect.effect === "cue") {
    tone(effect.pitch_hz, effect.at_ms, effect.length_ms, effect.pan);
  } else if (effect.effect === "sound") {
    const hash = [...effect.name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
    tone(PENTATONIC_HZ[hash % PENTATONIC_HZ.length] ?? 0, 0, 120);
  }
}

/** @param {boolean} rises for a win, and falls for a slip */
export function playJingle(rises) {
  for (const [beat, pitch] of (rises ? [523, 659, 784, 1047] : [196, 147]).entries()) {
    tone(pitch, 110 * beat, 280);
  }
}

/** One beat of a count. */
export function playTick() {
  tone(880, 0, 40);
}

/**
 * @param {number} frequency
 * @param {number} atMs
 * @param {number} lengthMs
 * @param {number} pan from -1 on the left to 1 on the right
 */
function tone(frequency, atMs, lengthMs, pan = 0) {
  audio ??= new AudioContext();
  const start = audio.currentTime + atMs / 1000;
  const end = start + lengthMs / 1000;
  const voice = new OscillatorNode(audio, { type: "triangle", frequency });
  const fade = new GainNode(audio);
  fade.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.002, end);
  voice.connect(fade).connect(new StereoPannerNode(audio, { pan })).connect(audio.destination);
  voice.start(start);
  voice.stop(end);
}
