// Plays a signal through Web Audio. Call it only from a press: browsers allow nothing else.

/** Of the loudest sample, and of the root mean square. Noise at full scale would be harsh. */
const [PEAK, LOUDNESS] = [0.6, 0.1];
/** Seconds to fade in and out, which avoids a click. */
const FADE = 0.01;

let context: AudioContext | undefined;
let stopPlaying: (() => void) | undefined;

export function silence(): void {
  stopPlaying?.();
}

/** `follow` hears the share played in each frame, and then null. One sound plays at a time. */
export function listen(
  samples: Float64Array,
  rate: number,
  follow: (share: number | null) => void,
) {
  silence();
  context ??= new AudioContext();
  const audio = context;
  const peak = samples.reduce((most, x) => Math.max(most, Math.abs(x)), 0);
  const loudness = Math.sqrt(samples.reduce((sum, x) => sum + x * x, 0) / samples.length);
  const gain = peak > 0 ? Math.min(PEAK / peak, LOUDNESS / loudness) : 0;
  const fade = (i: number) => Math.min(1, Math.min(i, samples.length - i) / (FADE * rate));
  const buffer = audio.createBuffer(1, samples.length, rate);
  buffer.getChannelData(0).set(samples.map((x, i) => gain * fade(i) * x));

  const source = new AudioBufferSourceNode(audio, { buffer });
  const began = audio.currentTime;
  let frame = 0;
  const report = () => {
    frame = requestAnimationFrame(report);
    follow(Math.min(0.999, (audio.currentTime - began) / buffer.duration));
  };
  stopPlaying = () => {
    stopPlaying = undefined;
    source.onended = null;
    source.stop();
    cancelAnimationFrame(frame);
    follow(null);
  };
  source.onended = stopPlaying;
  source.connect(audio.destination);
  source.start();
  // A browser suspends the context after an interruption, such as a call.
  audio.resume();
  report();
}
