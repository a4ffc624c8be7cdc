/** Characters that look like a space or like nothing, and that no program takes for one. */
const ODD = /[\u00A0\u1680\u2000-\u200D\u2028\u2029\u202F\u205F\u2060\u3000\uFEFF]/;

/** A warning about the first such character in a case, which is usually the fault of a web page. */
export function warningOfOddCharacter(name: string, input: string, output = ''): string | undefined {
  for (const [side, text] of Object.entries({ input, output })) {
    const found = ODD.exec(text);
    if (!found) continue;
    const code = `U+${found[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
    const line = text.slice(0, found.index).split('\n').length;
    const kind = found[0] === '\u00A0' ? 'a no-break space' : 'a space or an invisible mark';
    return `Case ${name} has ${code}, ${kind}, on line ${line} of its ${side}. Right programs may fail on it: retype it.`;
  }
  return undefined;
}
