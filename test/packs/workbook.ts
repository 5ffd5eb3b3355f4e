/** Writes small .xlsx files, for tests and benchmarks. */
import { zipSync } from 'fflate';

type Cell = string | number | boolean;

const escaped = (text: string) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

export function zipOf(files: Record<string, string>): Uint8Array {
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));
}

/** Each sheet is its rows, or the XML of its rows. Text goes among the shared strings, as Excel saves it. */
export function workbookOf(sheets: Record<string, Cell[][] | string>, strings: string[] = []): Uint8Array {
  const cellOf = (cell: Cell, reference: string) => {
    if (cell === '') return `<c r="${reference}" s="0"/>`;
    if (typeof cell === 'string') return `<c r="${reference}" t="s"><v>${strings.push(cell) - 1}</v></c>`;
    return `<c r="${reference}" t="${typeof cell === 'boolean' ? 'b' : 'n'}"><v>${Number(cell)}</v></c>`;
  };
  const rowOf = (row: Cell[], index: number) =>
    `<row r="${index + 1}">${row.map((cell, at) => cellOf(cell, `${String.fromCharCode(65 + at)}${index + 1}`)).join('')}</row>`;
  const parts = Object.values(sheets).map((rows, index) => [
    `xl/worksheets/sheet${index}.xml`,
    `<worksheet><sheetData>${typeof rows === 'string' ? rows : rows.map(rowOf).join('')}</sheetData></worksheet>`,
  ]);
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const link = (id: string, kind: string, target: string) =>
    `<Relationship Id="${id}" Type="${type}/${kind}" Target="${target}"/>`;
  const names = Object.keys(sheets);
  return zipOf({
    'xl/workbook.xml': `<workbook xmlns:r="${type}"><sheets>${names.map((name, index) => `<sheet name="${name}" sheetId="${index + 1}" r:id="s${index}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((_, index) => link(`s${index}`, 'worksheet', `worksheets/sheet${index}.xml`)).join('')}${link('styles', 'styles', 'styles.xml')}</Relationships>`,
    'xl/styles.xml': '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    'xl/sharedStrings.xml': `<sst>${strings.map((text) => `<si><t>${escaped(text)}</t></si>`).join('')}</sst>`,
    ...Object.fromEntries(parts),
  });
}

/** The same archive, claiming that each of its files unpacks to 100 bytes. */
export function understated(zip: Uint8Array): Uint8Array {
  const bytes = Buffer.from(zip);
  for (const [signature, offset] of [
    ['PK\x03\x04', 22],
    ['PK\x01\x02', 24],
  ] as const) {
    for (let at = bytes.indexOf(signature); at !== -1; at = bytes.indexOf(signature, at + 1))
      bytes.writeUInt32LE(100, at + offset);
  }
  return bytes;
}
