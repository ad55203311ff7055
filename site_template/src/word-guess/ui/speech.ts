/** The game in words. */
import { config } from "../../shell/config";
import type { Mark } from "../../shell/marking";
import { t } from "../../shell/texts";
import { marksOf, stateOf, type Round } from "../logic/round";

export const describeLetter = (letter: string, mark?: Mark) =>
  mark ? `${letter} ${t(`mark.${mark}`)}` : letter;

export const describeTurn = (n: number) =>
  config.guesses ? t("guess.turnOf", { n, limit: config.guesses }) : t("guess.turn", { n });

/** A headline and a line under it, once the game is over. */
export function describeEnd(round: Round): string[] {
  return {
    playing: [],
    won: [t("guess.won"), t("guess.solved", { n: round.guesses.length })],
    lost: [t("guess.secret", { word: round.secret }), t("guess.lost")],
  }[stateOf(round, config.guesses)];
}

/** What the last move brought. */
export function describeMove(round: Round): string {
  const { secret, guesses, gaveUp } = round;
  const end = describeEnd(round);
  const guess = guesses[guesses.length - 1];
  if (gaveUp || guess === secret) return end.join(" – ");
  const letters = marksOf(secret, guess).map((mark, at) => describeLetter([...guess][at], mark));
  return `${guess}: ${letters.join(", ")}. ${end[0] ?? describeTurn(guesses.length + 1)}`;
}
