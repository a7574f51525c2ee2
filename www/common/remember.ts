const MOST_REMEMBERED = 2000;

/** For a pure function that drawing calls over and over with the same few arguments. */
export function remembering<Key, Value>(find: (key: Key) => Value): (key: Key) => Value {
  const found = new Map<Key, Value>();
  return (key) => {
    let value = found.get(key);
    if (value === undefined) {
      if (found.size >= MOST_REMEMBERED) found.clear();
      value = find(key);
      found.set(key, value);
    }
    return value;
  };
}

/** For a pure function of an object, whose result then lasts as long as the object does. */
export function onceForEach<Key extends object, Value>(
  find: (key: Key) => Value,
): (key: Key) => Value {
  const found = new WeakMap<Key, Value>();
  return (key) => {
    if (!found.has(key)) found.set(key, find(key));
    return found.get(key) as Value;
  };
}

/** Starts a thing once for each key of `started`, but again after a failure. */
export function onceIn<Result>(
  started: Map<string, Promise<unknown>>,
  key: string,
  start: () => Promise<Result>,
): Promise<Result> {
  const result = started.get(key) ?? start();
  started.set(key, result);
  result.catch(() => started.delete(key));
  return result as Promise<Result>;
}
