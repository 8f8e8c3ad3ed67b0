const KEPT = 12;

/** A cache that makes a value only if its key is not among the last few used. */
export function recentResults<Value>() {
  const values = new Map<string, Value>();
  return (parts: unknown[], make: () => Value): Value => {
    const key = JSON.stringify(parts);
    const value = values.get(key) ?? make();
    values.delete(key);
    values.set(key, value);
    if (values.size > KEPT) values.delete(values.keys().next().value as string);
    return value;
  };
}
