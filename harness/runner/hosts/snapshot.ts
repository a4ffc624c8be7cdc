function isObject(value: unknown): value is object {
  return (typeof value === 'object' && value !== null) || typeof value === 'function';
}

/** A function that is no constructor. Only `Function.prototype` is one without inheriting from one. */
function isMethod(value: object): boolean {
  return typeof Reflect.getPrototypeOf(value) === 'function' && !Object.hasOwn(value, 'prototype');
}

function contentsOf(target: object): unknown[] {
  const properties = Reflect.ownKeys(target).flatMap((key) => {
    const { value, get }: { value?: unknown; get?: unknown } =
      Reflect.getOwnPropertyDescriptor(target, key) ?? {};
    return [key, get ?? value];
  });
  return [Reflect.getPrototypeOf(target), Reflect.isExtensible(target), ...properties];
}

/**
 * Notes the state of some objects and of all that they lead to. The function returned tells if any has changed.
 * Methods are most of them, and are frozen rather than looked at each time.
 */
export function snapshot(roots: readonly object[]): () => boolean {
  const objects = new Set(roots);
  const before = new Map<object, unknown[]>();
  for (const object of objects) {
    const contents = contentsOf(object);
    if (isMethod(object)) Object.freeze(object);
    else before.set(object, contents);
    for (const value of contents) if (isObject(value)) objects.add(value);
  }
  return () =>
    [...before].some(([object, contents]) => {
      const now = contentsOf(object);
      return now.length !== contents.length || now.some((value, index) => !Object.is(value, contents[index]));
    });
}
