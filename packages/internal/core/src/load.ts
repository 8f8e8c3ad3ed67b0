import type { Model } from './contract';
import { fail, show } from './errors';

const MAX_DEPTH = 100;

/**
 * Rebuilds what `toJSON()` saved. `loaders` holds the `…Model` and `…Transform` exports that it needs,
 * and any function of your own under the name that it was saved with. An outermost field `meta` is for
 * your own notes, and is not read.
 *
 * @example
 * const model = load(JSON.parse(text), { ...features, ...linear });
 */
export function load<M = Model<unknown>>(saved: unknown, loaders: object): M {
  if (typeof (saved as { kind?: unknown })?.kind !== 'string') {
    fail('load', `saved must be the parsed result of toJSON(), with its kind, not ${show(saved)}`, TypeError);
  }
  if (Object(loaders) !== loaders) {
    fail('load', `loaders must be an object such as { ...features, ...linear }, not ${show(loaders)}`, TypeError);
  }
  const { meta: _, ...bare } = saved as { meta?: unknown };
  const absent = new Set<string>();
  const find = (name: string) => {
    const found = Object.hasOwn(loaders, name) && (loaders as Record<string, unknown>)[name];
    if (typeof found === 'function') return found;
    absent.add(show(name));
    return undefined;
  };

  // Children first, so that a wrapper's export gets living models, as it does when called by hand.
  const rebuild = (node: unknown, depth: number): unknown => {
    if (typeof node !== 'object' || !node || ArrayBuffer.isView(node)) return node;
    if (depth > MAX_DEPTH) fail('load', `saved is nested more than ${MAX_DEPTH} deep`);
    if (Array.isArray(node)) return node.map((item) => rebuild(item, depth + 1));
    const { kind, version, function: name } = node as Record<string, unknown>;
    if (typeof name === 'string') return find(name);
    const parameters = Object.fromEntries(Object.entries(node).map(([key, item]) => [key, rebuild(item, depth + 1)]));
    if (typeof kind !== 'string') return parameters;
    if (!/(Model|Transform|Stream)$/.test(kind))
      fail('load', `kind must name a model or a transform, not ${show(kind)}`);
    if (typeof version !== 'number') fail('load', `${show(kind)} has no version number`, TypeError);
    const loader = find(kind);
    return absent.size ? undefined : loader?.(parameters);
  };

  const model = rebuild(bare, 0);
  if (absent.size) fail('load', `loaders lacks ${[...absent].join(', ')}; import each and add it`, TypeError);
  return model as M;
}
