// Sounds are made here, from oscillators, so there is nothing to download.

/** @type {AudioContext | undefined} */
let audio;

// A browser is silent until the page has been touched. Safari says when that is only from 16.4.
let touched = false;
for (const touch of ["click", "keydown"]) addEventListener(touch, () => (touched = true), true);
const mayBeHeard = () => touched || navigator.userActivation?.hasBeenActive;

/** @param {string} name */
function playSound(name) {
  if (!switchedOn("sound") || !mayBeHeard()) return;
  const out = (audio ??= new AudioContext());

  /**
   * @param {number} delay seconds
   * @param {number} pitch hertz
   * @param {number} length seconds
   */
  const note = (delay, pitch, length) => {
    const start = out.currentTime + delay;
    const tone = new OscillatorNode(out, { type: "triangle", frequency: pitch });
    const volume = new GainNode(out, { gain: 0 });
    volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(out.destination);
    tone.start(start);
    tone.stop(start + length);
  };
  /** @type {(from: number, pitches: number[]) => void} */
  const tune = (from, pitches) => pitches.forEach((pitch, i) => note(from + i * 0.11, pitch, 0.3));

  if (["roll", "hot", "bust"].includes(name)) {
    for (let knock = 0; knock < 12; knock++) note(Math.random() ** 2 * 0.4, 900 + Math.random() * 1600, 0.025);
  }
  if (name === "lift") note(0, 1200, 0.04);
  if (name === "hot") tune(0.35, [659, 831, 988]);
  if (name === "all") tune(0, [784, 988, 1319]);
  if (name === "lose") tune(0.1, [392, 349, 311, 262]);
  if (name === "bust") tune(0.45, [262, 220, 175]);
  if (name === "bank") tune(0, [784, 1175]);
  if (name === "win") tune(0, [523, 659, 784, 1047, 1319]);
}

/** @type {Record<string, number[]>} milliseconds on, off, on… */
const buzzes = { lift: [6], roll: [12], bank: [10, 50, 10], bust: [60], hot: [12], all: [15, 40, 15, 40, 30], win: [30, 60, 30, 60, 90], lose: [90] };

/**
 * @param {string} name
 * @param {boolean} own whether it happened to this player, who then feels it too
 */
function feedback(name, own) {
  playSound(name);
  if (own && switchedOn("buzz") && mayBeHeard()) navigator.vibrate?.(buzzes[name] ?? 0);
}

document.querySelector("[data-switch=buzz]")?.toggleAttribute("hidden", !("vibrate" in navigator && matchMedia("(pointer: coarse)").matches));
document.querySelector("[data-switch=sound]")?.addEventListener("click", () => playSound("roll"));
