import type { Difficulty } from "../api";

export function DifficultyCard({ difficulty }: { difficulty?: Difficulty }) {
  return (
    <section class="card" aria-labelledby="difficulty">
      <div class="head">
        <h2 id="difficulty">Difficulty</h2>
        {difficulty?.grade && <b class="grade">{difficulty.grade}</b>}
      </div>
      {difficulty?.words.map(({ word, score, why }) => (
        <div key={word} class="rating">
          <b>{word}</b>
          <span class="gauge" role="img" aria-label={`${Math.round(score * 10)} of 10`}>
            <span style={{ width: `${Math.max(score * 100, 4)}%` }} />
          </span>
          <p class="hint">{why}</p>
        </div>
      ))}
      <p class="hint">
        An estimate: rare words are harder, and so are words that look like many others.
      </p>
    </section>
  );
}
