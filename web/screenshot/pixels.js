// From the file of a picture to its pixels.

import { element } from "../look.js";
import { number } from "../text.js";

const MOST_BYTES = 20e6;
const MOST_PIXELS = 40e6;
// A larger picture is shrunk to this, which leaves its letters clear and is read far sooner.
const ENOUGH_PIXELS = 2.1e6;
const DAMAGED = "that file is damaged, or is no picture; choose a screenshot in PNG or JPEG";

/**
 * How many pixels it has, which a browser can tell without decoding them.
 * @param {Blob} file
 * @returns {Promise<number>}
 */
function sizeOf(file) {
  const image = element("img", { src: URL.createObjectURL(file) });
  const size = new Promise((resolve, reject) => {
    image.onload = () => resolve(image.naturalWidth * image.naturalHeight);
    image.onerror = () => reject(new Error(DAMAGED));
  });
  return size.finally(() => URL.revokeObjectURL(image.src));
}

/** @param {Blob} file */
export async function pixelsOf(file) {
  const size = file.size > MOST_BYTES ? Infinity : await sizeOf(file);
  if (size > MOST_PIXELS) {
    const limit = `${MOST_BYTES / 1e6} MB and ${number(MOST_PIXELS / 1e6)} million pixels`;
    throw new Error(`a picture may have ${limit}; crop it to the board`);
  }
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) throw new Error(DAMAGED);

  const scale = Math.min(1, Math.sqrt(ENOUGH_PIXELS / size));
  const width = Math.ceil(picture.width * scale);
  const height = Math.ceil(picture.height * scale);
  const canvas = element("canvas", { width, height });
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("this browser cannot read pictures; type the guesses");
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.drawImage(picture, 0, 0, width, height);
  picture.close();
  return pen.getImageData(0, 0, width, height);
}
