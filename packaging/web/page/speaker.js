// Plays the samples that the game mixes, and rests while the game is silent.

/** About 23 ms of sound, which is the delay before a new sound is heard. */
const BLOCK_SAMPLES = 1024;
const BLOCKS_BEFORE_REST = 40;

/* exported Speaker */
class Speaker {
  /** @param {wasm_bindgen.Page} page */
  constructor(page) {
    this.page = page;
    /** @type {AudioContext | undefined} */
    this.context = undefined;
    this.silentBlocks = 0;
    // A browser allows sound only after one of these.
    for (const type of ["keydown", "mousedown", "touchend"]) addEventListener(type, () => this.open(), true);
  }

  open() {
    if (!this.context) {
      const context = new AudioContext({
        sampleRate: wasm_bindgen.sample_rate(),
        latencyHint: "interactive",
      });
      // An audio worklet would need a second file and a second copy of the game, so this uses the older node.
      const node = context.createScriptProcessor(BLOCK_SAMPLES, 0, 1);
      node.onaudioprocess = (event) => {
        if (!this.page.mix(event.outputBuffer.getChannelData(0))) this.rest();
      };
      node.connect(context.destination);
      this.context = context;
    }
    this.wake();
  }

  /** Call it when a sound or a tune starts. Returns false if no sound is allowed yet. */
  wake() {
    this.silentBlocks = 0;
    void this.context?.resume();
    return this.context !== undefined;
  }

  /** Stops the audio thread once the last sound has had time to come out. */
  rest() {
    this.silentBlocks += 1;
    if (this.silentBlocks > BLOCKS_BEFORE_REST) void this.context?.suspend();
  }
}
