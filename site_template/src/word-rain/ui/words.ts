/** Which words count: the site's, or a list that the player has loaded. */
import { fromBase64 } from "../../shell/base64";
import { config } from "../../shell/config";
import { notice } from "../../shell/messages";
import { unscramble } from "../../shell/scramble";
import { stored } from "../../shell/storage";
import { t } from "../../shell/texts";
import { loadDictionary } from "../../shell/words";
import { Lexicon } from "../logic/lexicon";

export interface OwnList {
  name: string;
  count: number;
}

/** Spares most players the opening of a database, and tells other tabs of a change. */
export const ownListRecord = stored<OwnList>(
  "word_list",
  ({ name, count }) => typeof name === "string" && count > 0,
);

/**
 * Acts on the store that holds the list's words, and waits until that is on disk. They are in
 * IndexedDB because a large list would not fit localStorage, or would leave no room for stats.
 */
export async function withShelf<Value>(
  mode: IDBTransactionMode,
  act: (store: IDBObjectStore, key: string) => IDBRequest<Value>,
): Promise<Value> {
  const database = await new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open(`${config.storage}_word_list_v1`);
    opening.onupgradeneeded = () => opening.result.createObjectStore("lists");
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
  });
  return new Promise<Value>((resolve, reject) => {
    const transaction = database.transaction("lists", mode);
    const request = act(transaction.objectStore("lists"), "own");
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = reject;
  }).finally(() => database.close());
}

export class Words {
  /** Undefined until the first list has arrived. */
  lexicon?: Lexicon;
  own?: OwnList;
  private loads = 0;
  private kept?: string;

  constructor(private readonly onChange: () => void) {}

  use(words: string[], own?: OwnList): void {
    this.loads++;
    this.lexicon = new Lexicon(words, unscramble(fromBase64(config.neverShown!)));
    this.own = own;
    this.kept = JSON.stringify(ownListRecord.read());
    this.onChange();
  }

  /** Loads again if another tab has changed the list that is kept. */
  follow(): void {
    if (JSON.stringify(ownListRecord.read()) !== this.kept) this.load();
  }

  /** Takes up the list that is kept, or else the site's. */
  async load(): Promise<void> {
    const turn = ++this.loads;
    let own = ownListRecord.read();
    let words: string[] | undefined;
    if (own) {
      words = await withShelf<string>("readonly", (store, key) => store.get(key))
        .then((text) => text.split("\n"))
        .catch(() => undefined);
      if (!words) {
        notice("words", t("rain.listLost"));
        own = undefined;
      }
    }
    words ??= (await loadDictionary()).words();
    if (turn === this.loads) this.use(words, own);
  }
}
