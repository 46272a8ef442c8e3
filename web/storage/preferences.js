// The choices that are kept on the device, and are in no link.

import { read, write } from "./device.js";

const PAST = "wordsieve/past";

/** Whether past answers count as less likely. */
export const weighsPast = () => read(PAST) === "true";

/** @param {boolean} isOn */
export const setWeighsPast = (isOn) => write(PAST, String(isOn));
