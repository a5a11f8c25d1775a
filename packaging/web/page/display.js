// Shows the game's frames on the canvas, and runs its jobs between them. It does nothing while nothing moves.

/** How long jobs may run before the browser gets a turn. */
const JOB_TIME_MS = 6;
/** A frame that is wanted later than this is waited for with a timer. */
const FRAME_SOON_MS = 20;

/** Whether the main way to point is a finger. */
function isPhone() {
  return matchMedia("(pointer: coarse)").matches;
}

/* exported Display */
class Display {
  /**
   * @param {wasm_bindgen.Page} page
   * @param {WebAssembly.Memory} memory
   */
  constructor(page, memory) {
    this.page = page;
    this.memory = memory;
    this.area = /** @type {HTMLElement} */ (document.getElementById("screen"));
    this.canvas = /** @type {HTMLCanvasElement} */ (this.area.firstElementChild);
    this.context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d", { alpha: false }));
    this.frameRequest = 0;
    this.frameTimer = 0;
    this.jobTimer = 0;
    /** The size of the area in device pixels when the frame was last fitted to it, and the pixel ratio. */
    this.fitted = "";
    new ResizeObserver(() => this.refresh()).observe(this.area);
    this.watchPixelRatio();
    this.draw();
  }

  /** Asks for a frame, and starts any jobs. Call it after each input. */
  refresh() {
    clearTimeout(this.frameTimer);
    this.frameRequest ||= requestAnimationFrame(() => this.draw());
    this.startJobs();
  }

  /**
   * The pixel of the frame under a point of the page.
   * @param {{clientX: number, clientY: number}} point
   * @returns {[number, number]}
   */
  toFrame({ clientX, clientY }) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const x = ((clientX - left) * this.canvas.width) / width;
    const y = ((clientY - top) * this.canvas.height) / height;
    return [Math.floor(x), Math.floor(y)];
  }

  draw() {
    this.frameRequest = 0;
    this.fit();
    const { width, height } = this.canvas;
    // Drawing may grow the memory, so its buffer is read afterwards.
    const address = this.page.draw();
    const pixels = new Uint8ClampedArray(this.memory.buffer, address, width * height * 4);
    this.context.putImageData(new ImageData(pixels, width, height), 0, 0);
    this.area.style.cursor = this.page.hides_pointer() ? "none" : "";
    this.startJobs();

    const wait = this.page.time_to_next_frame();
    if (wait === undefined) return;
    if (wait < FRAME_SOON_MS) this.refresh();
    else this.frameTimer = setTimeout(() => this.refresh(), wait);
  }

  /** Sizes the canvas in device pixels, so that the picture stays sharp at any pixel ratio. */
  fit() {
    const ratio = devicePixelRatio;
    const bounds = this.area.getBoundingClientRect();
    const width = Math.floor(bounds.width * ratio);
    const height = Math.floor(bounds.height * ratio);
    const size = `${width} ${height} ${ratio}`;
    if (size === this.fitted) return;
    this.fitted = size;

    const [frameWidth, frameHeight, scale] = this.page.resize(width, height, ratio, isPhone());
    const left = Math.floor((width - frameWidth * scale) / 2);
    const top = Math.floor((height - frameHeight * scale) / 2);
    this.canvas.width = frameWidth;
    this.canvas.height = frameHeight;
    // At a small fraction, sharp pixels would differ too much in size, so they are smoothed.
    this.canvas.style.imageRendering = scale < 2 && scale !== 1 ? "auto" : "";
    // A browser may round a size or a position to whole CSS pixels, but it applies a transform exactly.
    this.canvas.style.transform = `scale(${1 / ratio}) translate(${left}px, ${top}px) scale(${scale})`;
  }

  /** Moving to another monitor changes the ratio without changing the page's size. */
  watchPixelRatio() {
    const onChange = () => {
      this.refresh();
      this.watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, { once: true });
  }

  startJobs() {
    if (this.page.has_jobs()) this.jobTimer ||= setTimeout(() => this.runJobs());
  }

  runJobs() {
    this.jobTimer = 0;
    const deadline = performance.now() + JOB_TIME_MS;
    let hasAnswer = false;
    while (this.page.has_jobs() && performance.now() < deadline)
      hasAnswer = this.page.run_job_slice() || hasAnswer;
    if (hasAnswer) this.refresh();
    else this.startJobs();
  }
}
