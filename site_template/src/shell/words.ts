import { fromBase64 } from "./base64";
import { config } from "./config";
import { decodeDictionary, type Dictionary } from "./dictionary";
import { failToLoad, fetchFile } from "./files";

/** The site's dictionary. If it cannot be had, the page says so and this never settles. */
export async function loadDictionary(): Promise<Dictionary> {
  try {
    const { dictionary, dictionaryFile } = config;
    return await decodeDictionary(
      dictionaryFile ? await fetchFile(dictionaryFile) : fromBase64(dictionary!),
    );
  } catch {
    return failToLoad();
  }
}
