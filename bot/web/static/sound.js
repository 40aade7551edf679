// Two quiet sounds, made here so that no file is needed.

/** @type {AudioContext | undefined} */
let audio;
let isOn = true;
try {
  isOn = localStorage.getItem("sound") !== "off";
} catch {
  // A browser that stores nothing starts with the sound on.
}

// A browser allows sound only once the person has touched the page.
for (const event of ["pointerup", "keydown"]) {
  addEventListener(event, () => {
    audio ??= new AudioContext();
    audio.resume();
  });
}

export const hasSound = () => isOn;

/** @param {boolean} wanted */
export function setSound(wanted) {
  isOn = wanted;
  localStorage.setItem("sound", wanted ? "on" : "off");
}

/**
 * @param {number} pitch
 * @param {number} length
 */
function tone(pitch, length, delay = 0) {
  if (!isOn || audio?.state !== "running") return;
  const start = audio.currentTime + delay;
  const [wave, volume] = [new OscillatorNode(audio, { frequency: pitch }), new GainNode(audio)];
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(0.07, start + 0.005);
  volume.gain.exponentialRampToValueAtTime(0.0001, start + length);
  wave.connect(volume).connect(audio.destination);
  wave.start(start);
  wave.stop(start + length);
}

export const knock = () => tone(240, 0.09);

export function chime() {
  tone(587, 0.25);
  tone(880, 0.4, 0.09);
}
