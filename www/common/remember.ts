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
