// Run before the page: hands the frames to the test, and notes the letters that each one draws.
(() => {
  const waiting = new Map();
  let now = 0;
  let requests = 0;
  let drawn = [];

  performance.now = () => now;
  globalThis.requestAnimationFrame = (callback) => waiting.set(++requests, callback) && requests;
  globalThis.cancelAnimationFrame = (request) => waiting.delete(request);

  const pen = globalThis.CanvasRenderingContext2D.prototype;
  const { clearRect, drawImage, fillText } = pen;
  pen.clearRect = function (...box) {
    drawn = [];
    clearRect.apply(this, box);
  };
  pen.fillText = function (text, x, y) {
    if (/^\p{L}$/u.test(text)) this.canvas.letter = text;
    fillText.call(this, text, x, y);
  };
  pen.drawImage = function (face, x, y, width, height) {
    const centre = { x: x + width / 2, y: y + height / 2 };
    drawn.push({ letter: face.letter, ...centre, sharpness: face.width / width, sky: this.canvas });
    drawImage.call(this, face, x, y, width, height);
  };

  /** Lets time pass at a frame rate, and gives the letters in the sky, in viewport pixels. */
  globalThis.runFrames = (ms, fps) => {
    const [start, end] = [now, now + ms];
    for (let frame = 1; now < end; frame++) {
      now = Math.min(end, start + (frame * 1000) / fps);
      const callbacks = [...waiting.values()];
      waiting.clear();
      callbacks.forEach((callback) => callback(now));
    }
    return drawn.map(({ x, y, sky, ...tile }) => {
      const { left, top } = sky.getBoundingClientRect();
      return { ...tile, x: left + x, y: top + Math.max(y, 1) };
    });
  };
})();
