import type { SeenEvent } from '@peachgarden/engine';
import type { Content } from '../protocol.js';
import { cuesOf } from './cues.js';
import type { Audience } from './cues.js';
import { VOICES } from './voices.js';
import type { Note } from './voices.js';

const VOLUME = 0.35;
/** Seconds between the sounds of events that come together. */
const GAP = 0.16;
/** A sound that the browser held back for longer would no longer match the table. */
const LATE_MS = 400;
/** A running context keeps the device's audio awake. */
const IDLE_MS = 10_000;

let band: { readonly audio: AudioContext; readonly noise: AudioBuffer } | undefined;
let idle: ReturnType<typeof setTimeout> | undefined;

function wake(audio: AudioContext): Promise<void> {
  clearTimeout(idle);
  idle = setTimeout(() => void audio.suspend(), IDLE_MS);
  return audio.resume();
}

function assemble(): NonNullable<typeof band> {
  const audio = new AudioContext();
  const noise = audio.createBuffer(1, audio.sampleRate, audio.sampleRate);
  noise.copyToChannel(
    new Float32Array(noise.length).map(() => Math.random() * 2 - 1),
    0,
  );
  // Safari lets sound begin only during a press.
  addEventListener('click', () => void audio.resume(), { capture: true, once: true });
  return { audio, noise };
}

function strike({ audio, noise }: NonNullable<typeof band>, note: Note, time: number): void {
  const [wave, from, to, length, gain, delay] = note;
  const [start, end] = [time + delay, time + delay + length];
  const source =
    wave === 'noise' ? new AudioBufferSourceNode(audio, { buffer: noise }) : new OscillatorNode(audio, { type: wave });
  const pitched =
    source instanceof OscillatorNode
      ? source
      : (source.connect(new BiquadFilterNode(audio, { type: 'bandpass' })) as BiquadFilterNode);
  pitched.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain * VOLUME, start + (wave === 'noise' ? length / 5 : 0.004))
    .exponentialRampToValueAtTime(0.001, end);
  pitched.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

/** Sounds some events that have just happened. */
export async function play(events: readonly SeenEvent[], content: Content, audience: Audience): Promise<void> {
  const cues = cuesOf(events, content, audience);
  if (!cues.length) return;
  const players = (band ??= assemble());
  const asked = Date.now();
  await wake(players.audio);
  if (Date.now() - asked > LATE_MS) return;
  for (const [index, cue] of cues.entries()) {
    for (const note of VOICES[cue]) strike(players, note, players.audio.currentTime + index * GAP);
  }
}
