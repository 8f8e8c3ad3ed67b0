import { readdirSync, readFileSync } from 'node:fs';
import { describeShared, readShared, sharedPath } from '@predictors/conformance';
import { describe, expect, it } from 'vitest';
import { checkFileSize, findColumn, type ReadOptions, readTable, TableError, toCsv, toRecords } from './index';

const read = (file: string | Uint8Array, options?: ReadOptions) =>
  readTable(typeof file === 'string' ? Buffer.from(file) : file, options);
const records = async (file: string | Uint8Array, options?: ReadOptions) => toRecords(await read(file, options));
const fileOf = (cells: string[]) => `id;x\n${cells.map((cell, i) => `${i};${cell}`).join('\n')}`;
const column = async (cells: string[], options?: ReadOptions) => (await read(fileOf(cells), options)).columns[1].values;

const HOUSES = [
  { sold: '2020-01-31', district: 'Zoë', area: 1200.5, price: 250000 },
  { sold: '2020-02-03', district: 'north', area: null, price: 1250000 },
  { sold: '2021-11-30', district: 'south', area: -0.125, price: 99000 },
];
const CLEAN =
  'sold,district,area,price\n2020-01-31,Zoë,1200.5,250000\n2020-02-03,north,,1250000\n2021-11-30,south,-0.125,99000\n';
const GERMAN =
  'sold;district;area;price\n31.01.2020;Zoë;1.200,5;250.000 €\n03.02.2020;north;-;1.250.000 €\n30.11.2021;south;-0,125;99.000 €\n';

describe('the same table, saved another way', () => {
  it.each(
    Object.entries({
      clean: CLEAN,
      german: GERMAN,
      american:
        'sold,district,area,price\n1/31/2020,Zoë,"1,200.5","$250,000"\n2/3/2020,north,#N/A,"$1,250,000"\n11/30/2021,south,(0.125),"$99,000"',
      tabs: CLEAN.replaceAll(',', '\t'),
      spaces: CLEAN.replace(',,', ',NA,').replaceAll(',', '   ').replaceAll('\n', ' \r\n  '),
      'spaces and decimal commas': CLEAN.replace(',,', ',NA,').replaceAll(',', ' ').replaceAll('.', ','),
      'NumPy header': `# made by a script\n# ${CLEAN.replace(',,', ',nan,').replaceAll(',', ' ')}`,
      padded: CLEAN.replaceAll(',', ' , ').replace('north', '"north"'),
      'byte-order mark': `\ufeff${CLEAN}`,
      'Latin-1': Buffer.from(CLEAN, 'latin1'),
      'Windows-1252': Buffer.from(GERMAN.replaceAll('€', '\x80'), 'latin1'),
      'UTF-16': Buffer.from(`\ufeff${CLEAN}`, 'utf16le'),
      'UTF-16, big end first': Buffer.from(`\ufeff${CLEAN}`, 'utf16le').swap16(),
      'UTF-16 with no mark': Buffer.from(CLEAN, 'utf16le'),
      'old Mac line ends': CLEAN.replaceAll('\n', '\r'),
      'mixed line ends': CLEAN.replace('\n', '\r\n'),
      titles: `Sales, by house\n\nExported,2024-05-01\n# checked\n${CLEAN}`,

      'padded titles': `Sales;;;\nExported;01.05.2024;;\n;;;\n${GERMAN};;;\nAll prices are net;;;\n`,
      'group names': `,place,figures,figures\n${CLEAN}`,
      units: CLEAN.replace('\n', '\n,,m²,$\n'),
      'dashes for units': CLEAN.replace('\n', '\n,,-,-\n'),
      footer: `${CLEAN}Total,,1200.375,1599000\n\nSource: the registry, 2024\n3 rows\n`,
      'empty rows and columns': CLEAN.replaceAll('\n', ',,\n,,,,,\n').replace(/^(?=.)/gm, ','),
      'a repeated header': CLEAN.replace('2021', 'sold,district,area,price\n2021'),
      'a pandas index': `,${CLEAN.replace(/\n(?=.)/g, (_, at) => `\n${1000 - at},`)}`,
      'a header one cell short': CLEAN.replace(/\n(?=.)/g, (_, at) => `\n"${at}",`),
      'a tab at the end of each row': CLEAN.replaceAll(',', '\t').replace(/(?<=\d)$/gm, '\t'),
      'padded and all quoted': CLEAN.replace(/([^,\n]*)([,\n])/g, '  "$1" $2'),
      'a German total': `${GERMAN.replace(';-;', ';#NV;')}Gesamtergebnis;;1.200,375;1.599.000 €\n* vorläufig;;;\n`,
      subtotals: `${CLEAN.replace('2021', ',north Total,1,2\n2021')}Grand Total,,3,4\n`,
      psql: `${CLEAN.replaceAll(',', ' | ').replace('\n', '\n----+----+----+----\n')}(3 rows)\n`,
      'a DOS end of file': `${CLEAN}\x1a`,
      'pandas split': JSON.stringify({
        columns: Object.keys(HOUSES[0]),
        index: [0, 1, 2],
        data: HOUSES.map(Object.values),
      }),
      'pandas index': JSON.stringify({ ...HOUSES }),
      'pandas columns': JSON.stringify(
        Object.fromEntries(
          Object.keys(HOUSES[0]).map((name, j) => [name, { ...HOUSES.map((house) => Object.values(house)[j]) }]),
        ),
      ),
      records: JSON.stringify(HOUSES),
      'wrapped records': JSON.stringify({ count: 3, data: HOUSES }, null, 2),
      'records from Python': JSON.stringify(HOUSES).replace('null', 'NaN'),
      'fenced records': `// houses\n\`\`\`json\n${JSON.stringify(HOUSES, null, 2)}\n\`\`\`\n`,
      'JSON lines': HOUSES.map((house) => JSON.stringify(house)).join('\r\n'),
      'JSON rows': JSON.stringify([Object.keys(HOUSES[0]), ...HOUSES.map(Object.values)]),
      xlsx: readFileSync(new URL('fixtures/houses.xlsx', import.meta.url)),
    }),
  )('%s', async (_, file) => expect(await records(file)).toEqual(HOUSES));

  it('reads a lone accent after a megabyte of ASCII', async () => {
    const text = `x,name\n${'1,the quick brown fox\n'.repeat(50_000)}2,café\n`;
    for (const encoding of ['utf8', 'latin1'] as const) {
      expect((await read(Buffer.from(text, encoding))).columns[1].values.at(-1)).toBe('café');
    }
  });

  it('says what it left out', async () => {
    expect((await read(`Sales\n${CLEAN}Total,,1,2`)).notes).toEqual([
      'Row 1 is not data and was left out: "Sales".',
      'Row 6 is not data and was left out: "Total 1 2".',
    ]);
  });
});

describe('headers', () => {
  it.each([
    ['1,2\n3,4\n', ['1', '2'], 2],
    ['1,5;2,5\n3,5;4,5\n', ['1', '2'], 2],
    ['1896,12\n1900,11\n1904,11\n', ['1', '2'], 3],
    ['country,2019,2020\nPeru,1.5,2\nChad,3,4\n', ['country', '2019', '2020'], 2],
    ['2019,2020\n1.5,2\n3,4\n', ['2019', '2020'], 2],
    [',x,x\n0,1,2\n1,3,4\n', ['x', 'x (2)'], 2],
    ['"x" "y"\n"1" 5 6\n"2" 7 8\n', ['x', 'y'], 2],
    ['#,y\n1,2\n2,3\n', ['#', 'y'], 2],
    ['Source,the registry\nx,y\n1,2\n3,4\n', ['x', 'y'], 2],
    ['year,time\n1896,fast\n1900,11\n1904,10.8\n', ['year', 'time'], 3],
    ['colour,y\n#ff0000,1\n#00ff00,NA\n#0000ff,3\n', ['colour', 'y'], 3],
    ['name,y\nAnn,1\nBob,2\nJo de Wit,\n', ['name', 'y'], 3],
    ['x,tags\n1,a;b\n2,a;b;c\n3,a\n4,a;b\n', ['x', 'tags'], 4],
    ['x\n1\n2\n', ['x'], 2],
    ['1,5\n2,5\n', ['1', '2'], 2],
    ['Data\n\n1,5\n2,5\n', ['1', '2'], 2],
    ['x,tags\n1,a;b\n2,c;d\n', ['x', 'tags'], 2],
    ['n,x\nAnn,1\nBob,5\nMin,1\nMax,5\n', ['n', 'x'], 2],
    ['n,x\nAnn,1\nBob,5\nMax,4\n', ['n', 'x'], 3],
    ['city\nNew York\nSan Jose\nLos Angeles\n', ['city'], 3],
    ['x,y\nNA,NA\n1,2\n3,4\n', ['x', 'y'], 3],
    [',0,1\n0,1.5,2.5\n1,2.5,1.5\n', ['0', '1'], 2],
    [',y\n0,5\n1,7\n', ['1', 'y'], 2],
    [',x,y\n1990,5,1\n1991,7,2\n', ['1', 'x', 'y'], 2],
    ['x\ty\n₹ 1,23,456\t1\n₹ 2,00,500\t2\n', ['x', 'y'], 2],
    ['car name     mpg\nford torino   17\nvw golf gti   30\n', ['car name', 'mpg'], 2],
    ['Report,,\nAnn,1,2\nBob,3,4\nEnd of report,,\n', ['1', '2', '3'], 2],
    ['n,x,y\na,1,2\nb,3,4\nc,5,6\nAll three,9,12\n', ['n', 'x', 'y'], 3],
    ['n,x,y\na,1,2\nb,3,4\nc,5,6\nTotal Energies,9,11\n', ['n', 'x', 'y'], 4],
    ['x,y\n1,2\n2,4\n3,6\n6,12\n', ['x', 'y'], 4],
    ['when\n2020-01-01 10:00\n2020-01-02 11:00\n', ['when'], 2],
  ])('%j', async (file, names, rows) => {
    const table = await read(file);
    expect([table.columns.map(({ name }) => name), table.rows]).toEqual([names, rows]);
  });

  it('takes the row that it is told to', async () => {
    expect(await records('1,2\n3,4\n', { header: 1 })).toEqual([{ 1: 3, 2: 4 }]);
    expect(await records('a,b\nc,d\n', { header: 0 })).toHaveLength(2);
  });

  it('finds a column in another letter case', async () => {
    const table = await read(CLEAN);
    expect(findColumn(table, ' PRICE').name).toBe('price');
    expect(() => findColumn(table, 'cost')).toThrow(/no column "cost".*"price"/);
  });

  it('keeps __proto__ as a column', async () => {
    expect(Object.entries((await records('__proto__,y\na,1\n'))[0])[0]).toEqual(['__proto__', 'a']);
  });
});

describe('cells', () => {
  it.each<[string[], unknown[]]>([
    [
      ['12%', '0.5 %'],
      [12, 0.5],
    ],
    [
      ['1 234,5', "1'234", '−3', '4-', '１２'],
      [1234.5, 1234, -3, -4, 12],
    ],
    [
      ['1,23,456.5', '1e-3', '+.5'],
      [123456.5, 0.001, 0.5],
    ],
    [
      ['12 kg', '3kg'],
      [12, 3],
    ],
    [
      ['12 kg', '300 g'],
      ['12 kg', '300 g'],
    ],
    [
      ['5k', '900'],
      ['5k', '900'],
    ],
    [
      ['08123', '10001'],
      ['08123', '10001'],
    ],
    [
      ['-999', 'NA', 'n/a', 'null', '#N/A', '?', '..', '2'],
      [-999, null, null, null, null, null, null, 2],
    ],
    [
      ['TRUE', 'false'],
      [1, 0],
    ],
    [
      ['31 Jan 2024', 'February 3rd, 2024', '5-Mar-24', '2024/04/01', 'Mai 2024'],
      ['2024-01-31', '2024-02-03', '2024-03-05', '2024-04-01', '2024-05-01'],
    ],
    [
      ['2024-01-31 1:05 PM', '2024-01-31T12:00:00+02:00'],
      ['2024-01-31T13:05:00.000Z', '2024-01-31T10:00:00.000Z'],
    ],
    [
      ['2024-02-30', '2024-02-01'],
      ['2024-02-30', '2024-02-01'],
    ],
    [
      ['13/01/2024', '01/13/2024'],
      ['13/01/2024', '01/13/2024'],
    ],
    [
      ['10:30', '11:45'],
      ['10:30', '11:45'],
    ],
  ])('%j', async (cells, values) => expect(await column(cells)).toEqual(values));

  it.each<[string, unknown]>([
    [' $-  ', 0],
    ['5,- €', 5],
    ['WAHR', 1],
    ['01.02.20', '2020-02-01'],
    ['Jan-20', '2020-01-01'],
    ['02/2020', '2020-02-01'],
    ['2020-Q2', '2020-04-01'],
    ['31JAN2020', '2020-01-31'],
    ['Dienstag, 3. Mrz 2020', '2020-03-03'],
    ['1er mars 2020', '2020-03-01'],
    ['1/31/2020 3 PM', '2020-01-31T15:00:00.000Z'],
    ['20200131T101500Z', '2020-01-31T10:15:00.000Z'],
    ['Sat Feb  1 10:00:00 UTC 2020', '2020-02-01T10:00:00.000Z'],
    ['Fri Jan 31 2020 10:00:00 GMT+0100 (Central European Standard Time)', '2020-01-31T09:00:00.000Z'],
    ['  "a, ""b"", c" ', 'a, "b", c'],
    [String.raw`"say \"hi\""`, 'say "hi"'],
    ['"C:\\data\\"', 'C:\\data\\'],
  ])('%j', async (cell, value) => expect(await column([cell, '#WERT!'])).toEqual([value, null]));

  it('reads dotted dates in one order', async () => {
    expect(await column(['01.02.2020', '02.13.2020'])).toEqual(['2020-01-02', '2020-02-13']);
  });

  it.each([
    ['x\n1,5\n2\n1.200,25\n', [1.5, 2, 1200.25]],
    ['x\n12 €\n1 300 €\n', [12, 1300]],
  ])('reads %j as one column', async (file, values) => {
    expect(await records(file)).toEqual(values.map((x) => ({ x })));
  });

  it('keeps the spelling of numbers in a column of text', async () => {
    const cells = ['1.50', '007', '-0', '1.5', '12', '0.0000001', '12345678901234567891'];
    expect(await column(cells, { text: ['x'] })).toEqual(cells);
  });

  it('takes further marks for missing', async () => {
    expect(await column(['-999.0', 'Unknown', '2'], { missing: ['-999', 'unknown'] })).toEqual([null, null, 2]);
  });
});

describe('doubts', () => {
  it.each<[string[], RegExp, unknown[]]>([
    [['1,234', '5'], /"x" has "1,234" in row 2.*--decimal/, [1234, 1.234]],
    [['1.234', '5'], /"x".*--decimal/, [1.234, 1234]],
    [['03/04/2020'], /"x".*--date-order/, ['2020-04-03', '2020-03-04']],
    [['about 1', '2', '3', '4'], /"x" has "about 1" in row 2.*--missing/, [null, 'about 1']],
  ])('asks about %j, and each answer settles it', async (cells, message, firsts) => {
    const error: TableError = await column(cells).catch((error) => error);
    expect(error.message).toMatch(message);
    expect(await Promise.all(error.choices.map(async ({ options }) => (await column(cells, options))[0]))).toEqual(
      firsts,
    );
  });

  it('lets one column settle another', async () => {
    expect(await records('a;b;c;d\n1,234;2,5;03/04/2020;31/01/2020')).toEqual([
      { a: 1.234, b: 2.5, c: '2020-04-03', d: '2020-01-31' },
    ]);
  });

  it('does not ask about a dropped column', async () => {
    expect(await records(fileOf(['1,234']), { drop: ['X'] })).toEqual([{ id: 0 }]);
  });
});

describe('a file for a model', () => {
  const TRAINING = 'x;day;code\n2,5 kg;31/01/2020;a\n-999;01/02/2020;007';
  async function readNew(file: string, names = ['x', 'day', 'code']) {
    const { conventions } = await read(TRAINING, { missing: ['-999'] });
    const columns = names.map((name) => ({ name, isText: name === 'code' }));
    return toRecords(await readTable(Buffer.from(file), {}, { columns, conventions }));
  }

  it.each([
    ['x;day;code\n1.234;03/04/2020;007', { x: 1234, day: '2020-04-03', code: '007' }],
    ['x,day,code\n1.234,04/13/2020,1.50', { x: 1.234, day: '2020-04-13', code: '1.50' }],
    ['x;day;code\n-999;NA;', { x: null, day: null, code: null }],
  ])('reads the one row of %j', async (file, row) => expect(await readNew(file)).toEqual([row]));

  it('refuses another unit', () => expect(readNew('x\n300 g', ['x'])).rejects.toThrow(/"x".*"g".*"kg".*--number/));

  it('finds the header by its names, and asks nothing about other columns', async () => {
    expect(await readNew('x\n1,234', ['x'])).toEqual([{ x: 1.234 }]);
    expect(await readNew('x\n1.234', ['x'])).toEqual([{ x: 1234 }]);
    expect(await readNew('2019,2020,note\n1950,2000,"1,234"', ['2019', '2020'])).toEqual([
      { 2019: 1950, 2020: 2000, note: '1,234' },
    ]);
  });
});

describe('refusals', () => {
  it.each([
    ['', /empty/],
    ['a,b\n', /no rows/],
    ['a,b\n1,2\n1,2,3\n4,5\n6,7\n', /Row 3 has 3 cells/],
    ['price,count\n12,5,1\n3,25,2\n7,5,3\n', /Row 2 has 3 cells/],
    ['a,b\n1,"2\n3,4\n', /Row 2.*quotation/],
    ['[{"a":1},', /not valid JSON/],
    ['PK\x03\x04junk', /not an xlsx/],
    [`${'1,'.repeat(5000)}1\n`, /5,000 columns/],
  ])('case %#', async (file, message) => expect(read(file)).rejects.toThrow(message));

  it('refuses a large file by its size alone', () => expect(() => checkFileSize(201 * 2 ** 20)).toThrow(TableError));
});

it('writes formulas as text, and negative numbers as numbers', () => {
  const csv = toCsv([
    { name: '=a', values: ['=1+1\n2', '@x'] },
    { name: 'b', values: [-1, null] },
  ]);
  expect(csv).toBe(`"'=a",b\n"'=1+1\n2",-1\n"'@x",\n`);
});

describeShared('csv-spectrum', () => {
  it('reads every file', async () => {
    const files = readdirSync(sharedPath('data/csv-spectrum/csvs'));
    expect(files).toHaveLength(11);
    for (const file of files) {
      const rows = await records(readShared(`data/csv-spectrum/csvs/${file}`));
      const texts = JSON.parse(JSON.stringify(rows), (_, value) =>
        Object(value) === value ? value : `${value ?? ''}`,
      );
      expect(texts).toEqual(JSON.parse(readShared(`data/csv-spectrum/json/${file.replace('.csv', '.json')}`)));
    }
  });
});
