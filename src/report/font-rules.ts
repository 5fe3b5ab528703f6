const BODY = 'Atkinson Hyperlegible Next';
const FACES = [
  [BODY, 400, 'normal'],
  [BODY, 400, 'italic'],
  [BODY, 700, 'normal'],
  ['Cinzel', 700, 'normal'],
] as const;

/** The report's `@font-face` rules. `read` gives a file of one of Fontsource's packages, in base 64. */
export async function fontRules(read: (family: string, file: string) => Promise<string>): Promise<string> {
  const rules = FACES.map(async ([family, weight, style]) => {
    const name = family.toLowerCase().replaceAll(' ', '-');
    const url = `data:font/woff2;base64,${await read(name, `${name}-latin-${weight}-${style}.woff2`)}`;
    return `@font-face{font-family:"${family}";font-weight:${weight};font-style:${style};src:url(${url})}`;
  });
  return (await Promise.all(rules)).join('\n');
}
