// Reads what lexicon/bundle.py and codec.py write, and they explain the format.
import { unscramble } from "./scramble";

export interface Dictionary {
  has(word: string): boolean;
  /** Every accepted word, sorted. The list is built anew on each call. */
  words(): string[];
  /** The pool of secrets, sorted. The list is built anew on each call. */
  answers(): string[];
}

const CERTAIN = 1 << 16;
const WEIGHTS = 1 << 20;
const HAS_CHILDREN = 0;
const ENDS_WORD = 1;
/** A few milliseconds of work, and enough for a list of five-letter words. */
const NODES_PER_SLICE = 25_000;

/** Decodes a dictionary bundle in slices, so that typing goes on meanwhile. */
export async function decodeDictionary(bytes: Uint8Array): Promise<Dictionary> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  let at = 0;
  const section = () => bytes.subarray(at + 4, (at += 4 + view.getUint32(at)));
  const [alphabet, nodeCount] = unscramble<[string, number]>(section());
  const coded = section();
  const [added, removed, answerChance] = unscramble<[string[], string[], number]>(section());
  const marks = section();
  if (at !== bytes.length) throw new RangeError();

  const letters = ["", ...alphabet];
  const [firstChild, parents, lastLetter, endsWord] = await decodeTrie(
    coded,
    letters.length,
    nodeCount,
  );

  /** The node that spells the word, or else the root. */
  const find = (word: string) => {
    let node = 0;
    for (const letter of word) {
      const end = firstChild[node + 1];
      node = firstChild[node];
      while (node < end && letters[lastLetter[node]] !== letter) node++;
      if (node === end) return 0;
    }
    return node;
  };
  const spell = (node: number): string =>
    node ? spell(parents[node]) + letters[lastLetter[node]] : "";
  /** Asks about each word in the order of the answer marks, and spells only those it keeps. */
  const select = (keep: () => number) => {
    const words = [];
    for (let node = 0; node < nodeCount; node++) {
      if (endsWord[node] && keep()) words.push(spell(node));
    }
    return words.concat(added.filter(keep)).sort();
  };

  // An added word must not be listed twice, and the root of an empty list is no word.
  for (const word of ["", ...added, ...removed]) endsWord[find(word)] = 0;
  return {
    has: (word) => !!endsWord[find(word)] || added.includes(word),
    words: () => select(() => 1),
    answers() {
      const readBit = bitReader(marks);
      return select(() => readBit(answerChance));
    },
  };
}

/** Columns with a row for each node. Its children run from its `firstChild` to the next node's. */
async function decodeTrie(coded: Uint8Array, size: number, nodeCount: number) {
  const column = () => new Int32Array(nodeCount + 1);
  const firstChild = column();
  const parents = column();
  const lastLetter = column();
  const endsWord = column();
  const depths = column();
  const readAnswer = answerReader(coded, size);
  const row = (kind: number, major: number, minor: number) =>
    (((major * size + minor) * 3 + kind) * 2 * size) % WEIGHTS;
  let made = (firstChild[0] = 1);

  const readNode = (node: number) => {
    const depth = depths[node];
    let a = row(0, depth, 0);
    const b = row(1, depth, lastLetter[node]);
    const c = row(2, lastLetter[parents[node]], lastLetter[node]);
    let more = readAnswer(a, b, c, HAS_CHILDREN);
    endsWord[node] = more ? readAnswer(a, b, c, ENDS_WORD) : 1;
    a = row(0, depth, endsWord[node]);
    for (let letter = 1; more && letter < size; letter++) {
      if (readAnswer(a, b, c, 2 * letter)) {
        parents[made] = node;
        lastLetter[made] = letter;
        depths[made++] = depth + 1;
        more = readAnswer(a, b, c, 2 * letter + 1);
      }
    }
    firstChild[node + 1] = made;
  };
  for (let node = 0; node < nodeCount;) {
    readNode(node++);
    if (node % NODES_PER_SLICE === 0) await nextTask();
  }
  return [firstChild, parents, lastLetter, endsWord];
}

/** Reads the answer to a question, predicted from its weights in rows a, b and c. */
function answerReader(coded: Uint8Array, size: number) {
  const readBit = bitReader(coded);
  const weights = new Int32Array(WEIGHTS + 2 * size);
  const chances = new Int32Array(256);
  for (let step = 0, odds = 4096; step < 256; step++, odds *= 15 / 16) {
    chances[step] = CERTAIN / (1 + odds);
  }
  return (a: number, b: number, c: number, question: number) => {
    a += question;
    b += question;
    c += question;
    const step = ((weights[a] + weights[b] + weights[c]) >> 14) + 128;
    const chance = chances[step < 0 ? 0 : step > 255 ? 255 : step];
    const answer = readBit(chance);
    const error = answer * CERTAIN - chance;
    weights[a] += error;
    weights[b] += error;
    weights[c] += error;
    return answer;
  };
}

/** A range decoder. Each bit is read with its chance, in CERTAIN, of being set. */
function bitReader(bytes: Uint8Array) {
  let at = 0;
  let code = 0;
  let range = 1;
  return (chance: number): number => {
    while (range < 1 << 22) {
      range <<= 8;
      code = (code << 8) | bytes[at++];
    }
    const split = (range >> 16) * chance;
    if (code < split) {
      range = split;
      return 1;
    }
    code -= split;
    range -= split;
    return 0;
  };
}

/** Lets waiting events run. Browsers delay a chain of timers, but not of messages. */
async function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
  port1.close();
}
