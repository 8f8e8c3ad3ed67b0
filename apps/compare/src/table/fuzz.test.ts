import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { readTable, TableError } from './index';

const seed = 1;

it('reads random tables in random dialects as written, or asks', async () => {
  const row = fc.tuple(
    fc.integer({ min: -1e9, max: 1e9 }).map((thousandths) => thousandths / 1000),
    fc.constantFrom('north', 'a, b', 'say "hi"', 'two\nlines', 'Zoë; Léa', '=1+1'),
    fc.integer({ min: 0, max: 20_000 }).map((day) => new Date(day * 864e5)),
    fc.option(fc.integer({ min: 0, max: 1500 })),
  );
  const dialect = fc.record({
    locale: fc.constantFrom('en-US', 'en-GB', 'de-DE', 'fr-FR', 'de-CH', 'en-IN'),
    useGrouping: fc.boolean(),
    delimiter: fc.constantFrom(',', ';', '\t'),
    lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
    title: fc.constantFrom([], ['Report'], ['# a comment', '']),
    encoding: fc.constantFrom<BufferEncoding>('utf8', 'utf16le'),
  });
  let answered = 0;
  const property = fc.asyncProperty(fc.array(row, { minLength: 2, maxLength: 12 }), dialect, async (rows, form) => {
    fc.pre(rows.some((cells) => cells[3] !== null));
    const write = (value: string | number | Date | null) => {
      const text =
        value?.toLocaleString(form.locale, {
          useGrouping: form.useGrouping,
          timeZone: 'UTC',
          dateStyle: 'short',
        } as object) ?? 'NA';
      return /["\n]/.test(text) || text.includes(form.delimiter) ? `"${text.replaceAll('"', '""')}"` : text;
    };
    const lines = [['amount', 'label', 'day', 'count'], ...rows].map((cells) => cells.map(write).join(form.delimiter));
    const bytes = Buffer.from(`\ufeff${[...form.title, ...lines].join(form.lineEnd)}`, form.encoding);
    const table = await readTable(bytes).catch((error) => {
      expect(error.message).toMatch(/--decimal|--date-order/);
    });
    if (!table) return;
    answered++;
    const plain = (value: unknown) => (value instanceof Date ? value.toISOString().slice(0, 10) : value);
    expect(table.columns.map(({ values }) => values)).toEqual(
      [0, 1, 2, 3].map((j) => rows.map((cells) => plain(cells[j]))),
    );
  });
  await fc.assert(property, { seed, numRuns: 600 });
  expect(answered).toBeGreaterThan(500);
});

it('gives a whole table or a one-line message for damaged files', async () => {
  const files = [
    Buffer.from('Title\n\na;b;c\n1,5;"x ""y""";03.04.2020\n2 €;NA;2020-01-01 10:00\nTotal;;\n'),
    Buffer.from('{"data":[{"a":1,"b":{"c":"x"}},{"a":null,"b":[1]}]}'),
    Buffer.from('# x y\n1 2\n3 4\n'),
    readFileSync(new URL('fixtures/houses.xlsx', import.meta.url)),
  ];
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('",;\n #[]{}0')));
  const edit = fc.tuple(fc.nat(), fc.nat(6), fc.array(byte, { maxLength: 3 }));
  const property = fc.asyncProperty(
    fc.constantFrom(...files),
    fc.array(edit, { maxLength: 5 }),
    async (file, edits) => {
      const bytes = [...file];
      for (const [at, removed, added] of edits) bytes.splice(at % (bytes.length + 1), removed, ...added);
      const result = await readTable(Uint8Array.from(bytes)).catch((error: Error) => error);
      if (result instanceof Error) {
        expect(result).toBeInstanceOf(TableError);
        expect(result.message).not.toContain('\n');
        return;
      }
      expect(new Set(result.columns.map(({ name }) => name)).size).toBe(result.columns.length);
      for (const { values, type } of result.columns) {
        expect(values).toHaveLength(result.rows);
        const isSound = (value: unknown) => (type === 'number' ? Number.isFinite(value) : typeof value === 'string');
        expect(values.every((value) => value === null || isSound(value))).toBe(true);
      }
    },
  );
  await fc.assert(property, { seed, numRuns: 800 });
});
