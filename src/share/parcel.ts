/** The files that a shared page holds in place of a server, by path, as JSON in which each long text appears once. */

export type Files = Readonly<Record<string, unknown>>;

export interface Parcel {
  readonly files: string;
  readonly texts: readonly string[];
}

/** Starts what stands in for one of `texts`. */
const MARK = '\0';
const LONG = 200;

export function wrap(files: Files): Parcel {
  const places = new Map<string, number>();
  const json = JSON.stringify(files, (_, value: unknown) => {
    if (typeof value !== 'string' || (value.length < LONG && !value.startsWith(MARK))) return value;
    places.set(value, places.get(value) ?? places.size);
    return MARK + places.get(value);
  });
  return { files: json, texts: [...places.keys()] };
}

export function unwrap({ files, texts }: Parcel): Files {
  return JSON.parse(files, (_, value: unknown) =>
    typeof value === 'string' && value.startsWith(MARK) ? texts[Number(value.slice(1))] : value,
  );
}
