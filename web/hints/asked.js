// The hints that the player has asked for. Each turn begins with none, so nothing shows unasked.

export class Asked {
  /** How many letters of a likely answer are revealed. */
  letters = 0;
  /** Whether a guess is suggested. */
  guess = false;
  /** Whether that is shown even though it may be the answer. */
  spoiler = false;
  /** Whether the other good guesses and their figures are shown. */
  figures = false;
  answers = false;
}
