/** Plain data as JavaScript source. Whatever a string holds, it stays a string, even inside a script element. */
export function literal(value: unknown): string {
  if (typeof value === 'string') {
    return `'${JSON.stringify(value).slice(1, -1).replaceAll("'", "\\'").replaceAll('<', '\\x3c')}'`;
  }
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return String(value);
  const fields = Object.entries(value).map(([name, field]) => `${key(name)}: ${literal(field)}`);
  return `{ ${fields.join(', ')} }`;
}

function key(name: string): string {
  // Unless it is computed, this key sets the prototype.
  if (name === '__proto__') return `[${literal(name)}]`;
  return /^[a-z_]\w*$/i.test(name) ? name : literal(name);
}
