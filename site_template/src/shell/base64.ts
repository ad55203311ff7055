export function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  // `Uint8Array.from` takes three times as long.
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}
