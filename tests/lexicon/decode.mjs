// Decodes the bundles that a test sends as JSON, and prints what the games would see.
import { readFileSync } from "node:fs";
import { decodeDictionary } from "../../site_template/src/shell/dictionary";
import { unscramble } from "../../site_template/src/shell/scramble";

async function report({ bundle, probes, scrambled }) {
  if (scrambled) return unscramble(Buffer.from(scrambled, "hex"));
  try {
    let finished = false;
    const decoding = decodeDictionary(Buffer.from(bundle, "hex")).finally(() => (finished = true));
    decoding.catch(() => {});
    // Promises alone never let a key press in, however many there are.
    for (let turn = 0; turn < 100; turn++) await null;
    const yielded = !finished;
    const dictionary = await decoding;
    return {
      yielded,
      words: dictionary.words(),
      answers: dictionary.answers(),
      found: probes.filter(dictionary.has),
    };
  } catch {
    return "refused";
  }
}

const reports = [];
for (const request of JSON.parse(readFileSync(0, "utf8"))) reports.push(await report(request));
console.log(JSON.stringify(reports));
