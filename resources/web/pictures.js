/** Draws on canvases that have one pixel for each cell. */

/** Pictures are unpacked one after another, so that none overtakes the next. */
let drawing = Promise.resolve();

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} side
 * @param {(pixel: number) => ArrayLike<number>} rgbOf
 */
function fill(canvas, side, rgbOf) {
  const image = new ImageData(side, side);
  image.data.fill(255);
  for (let pixel = 0; pixel < side * side; ++pixel) image.data.set(rgbOf(pixel), 4 * pixel);
  canvas.width = canvas.height = side;
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")).putImageData(image, 0, 0);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Blob} packed A square of red, green and blue bytes, through zlib. Empty if there is nothing to show.
 */
export function drawView(canvas, packed) {
  if (packed.size === 0) return;
  drawing = drawing.then(async () => {
    const stream = packed.stream().pipeThrough(new DecompressionStream("deflate"));
    // The colours are made for LEDs, whose dim ones a screen would hardly show.
    const rgb = new Uint8Array(await new Response(stream).arrayBuffer()).map(level => 255 * (level / 255) ** 0.7);
    fill(canvas, Math.sqrt(rgb.length / 3), pixel => rgb.subarray(3 * pixel, 3 * pixel + 3));
  });
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {string[]} rows `#` is dark.
 */
export function drawQrCode(canvas, rows) {
  const margin = 3;
  const side = rows.length + 2 * margin;
  fill(canvas, side, pixel => {
    const row = rows[Math.floor(pixel / side) - margin] || "";
    return row[pixel % side - margin] === "#" ? [0, 0, 0] : [255, 255, 255];
  });
}
