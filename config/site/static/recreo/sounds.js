// A few short tunes, made by Web Audio, so that there is nothing to download.

/** Each tune's beat in seconds, and its notes in semitones above C5. A null is a rest. */
const TUNES = {
  on: [.09, [0, 7]],
  move: [.05, [-5]],
  roll: [.06, [-12, -7, -14, -9, null, -12]],
  won: [.1, [0, 4, 7, 12, null, 12]],
  draw: [.14, [-5, -5]],
  lost: [.16, [-5, -8, -12]],
  end: [.22, [12, 7, 4, 0, null, 0]],
  podium: [.125, [0, null, null, null, 4, null, null, null, 7, 12, 16, 19]],
};
const C5 = 523.25;
const TOO_LATE = 300; // milliseconds

const audio = new AudioContext();

// A browser lets a page sound only after a tap or a key, and a move's reply is neither.
for (const name of ["click", "keydown"]) addEventListener(name, () => audio.resume(), { capture: true });

/** Pluck one note. */
function pluck(semitones, start, length) {
  const note = new OscillatorNode(audio, { type: "triangle", frequency: C5 * 2 ** (semitones / 12) });
  const loudness = new GainNode(audio, { gain: 0 });
  loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(.2, start + .008);
  loudness.gain.exponentialRampToValueAtTime(.001, start + length);
  note.connect(loudness).connect(audio.destination);
  note.start(start);
  note.stop(start + length);
}

/** Play a tune now, or not at all. */
export async function play(name) {
  const asked = Date.now();
  await audio.resume();
  if (Date.now() - asked > TOO_LATE) return;
  const [beat, notes] = TUNES[name];
  notes.forEach((note, index) => note !== null && pluck(note, audio.currentTime + index * beat, beat * 3));
}
