import type { Entry } from "../api";

export function Pyramid({ words }: { words: Entry[] }) {
  return (
    <div class="pyramid" role="img" aria-label={words.map(({ word }) => word).join(", ")}>
      {words.map(({ word }) => (
        <div>
          {[...word].slice(0, 7).map((letter) => (
            <span class="tile">{letter}</span>
          ))}
        </div>
      ))}
    </div>
  );
}
