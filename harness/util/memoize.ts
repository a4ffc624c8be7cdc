/** The value of a key, which is made and stored if the map has none. */
export function getOrAdd<K, V>(
  map: { get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  make: () => V,
): V {
  const known = map.get(key);
  if (known !== undefined) return known;
  const value = make();
  map.set(key, value);
  return value;
}

/** Computes each key's value once. Promises are shared too, so concurrent callers wait for the same work. */
export function memoize<K, V>(compute: (key: K) => V): (key: K) => V {
  const known = new Map<K, { value: V }>();
  return (key) => getOrAdd(known, key, () => ({ value: compute(key) })).value;
}
