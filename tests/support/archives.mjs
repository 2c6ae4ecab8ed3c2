// Workbooks and Anki packages, built here for the tests of every host.

import { constants, deflateRawSync, gzipSync } from "node:zlib";

import initSqlJs from "sql.js";

const { Database } = await initSqlJs();
const megabyte = 1 << 20;

/** Little-endian numbers, each as [value, bytes]. */
const numbers = (...fields) =>
  Buffer.concat(
    fields.map(([value, size]) => {
      const bytes = Buffer.alloc(size);
      bytes.writeUIntLE(value, 0, size);
      return bytes;
    }),
  );

/** Debian's Node 18 has no crc32, but gzip is a header of 10 bytes, the data, its CRC and its size. */
function deflated(content) {
  const bytes = Buffer.from(content);
  const gzip = gzipSync(bytes);
  const crc = gzip.readUInt32LE(gzip.length - 8);
  return { packed: gzip.subarray(10, -8), size: bytes.length, crc };
}

/** An entry of a gigabyte of zeros, whose headers say that it has `size` bytes. */
function gigabyte(size = 1024 * megabyte) {
  const block = deflateRawSync(Buffer.alloc(megabyte), { finishFlush: constants.Z_FULL_FLUSH });
  return { packed: Buffer.concat([...Array(1024).fill(block), deflateRawSync("")]), size, crc: 0 };
}

function zip(entries) {
  const [files, directory] = [[], []];
  let offset = 0;
  for (const [name, content] of Object.entries(entries)) {
    const { packed, size, crc } = content.packed ? content : deflated(content);
    const sizes = numbers([crc, 4], [packed.length, 4], [size, 4], [name.length, 2], [0, 2]);
    const header = [numbers([20, 2], [0, 2], [8, 2], [0, 2], [33, 2]), sizes];
    const place = numbers([0, 6], [0, 4], [offset, 4]);
    directory.push(Buffer.from("PK\x01\x02\x14\0"), ...header, place, Buffer.from(name));
    files.push(Buffer.concat([Buffer.from("PK\x03\x04"), ...header, Buffer.from(name), packed]));
    offset += files.at(-1).length;
  }
  const list = Buffer.concat(directory);
  const count = [files.length, 2];
  const end = numbers([0, 4], count, count, [list.length, 4], [offset, 4], [0, 2]);
  return Buffer.concat([...files, list, Buffer.from("PK\x05\x06"), end]);
}

/** Zstandard with no stated size, as Anki's. A block is bytes as they are, or so many zeros. */
function zstd(blocks, windowBits = 21) {
  const written = blocks.flatMap((block, index) => {
    const isRun = typeof block === "number";
    const size = isRun ? block : block.length;
    const header = size * 8 + (isRun ? 2 : 0) + (index === blocks.length - 1 ? 1 : 0);
    return [numbers([header, 3]), isRun ? Buffer.alloc(1) : block];
  });
  return Buffer.concat([numbers([0xfd2fb528, 4], [0, 1], [(windowBits - 10) * 8, 1]), ...written]);
}

/** `sheets` are [state, the XML of its rows or an entry]. */
function workbook(sheets, strings = []) {
  const kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const each = (write) => sheets.map(write).join("");
  const link = (id, kind, to) => `<Relationship Id="${id}" Type="${kinds}/${kind}" Target="${to}"/>`;
  return zip({
    "xl/workbook.xml": `<?xml version="1.0"?><x:workbook xmlns:x="x" xmlns:r="${kinds}"><x:sheets>
      ${each(([state], n) => `<x:sheet sheetId="1" state="${state}" r:id="r${n}"/>`)}
      </x:sheets></x:workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${link("s", "sharedStrings", "/xl/words.xml")}
      ${each((_, n) => link(`r${n}`, "worksheet", `sheets/${9 - n}.xml`))}</Relationships>`,
    "xl/words.xml": `<sst>${strings.map((string) => `<si>${string}</si>`).join("")}</sst>`,
    ...Object.fromEntries(
      sheets.map(([, rows], n) => [
        `xl/sheets/${9 - n}.xml`,
        rows.packed ? rows : `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
      ]),
    ),
  });
}

const inline = (place, text) => `<c r="${place}" t="inlineStr"><is><t>${text}</t></is></c>`;
const shared = (place, index) => `<c r="${place}" t="s"><v>${index}</v></c>`;
const row = (number, ...cells) => `<row r="${number}">${cells.join("\n")}</row>`;

function collection(schema, notes) {
  const database = new Database();
  database.run(schema);
  for (const note of notes) {
    database.run("INSERT INTO notes (mid, flds) VALUES (7, ?)", [note.join("\x1f")]);
  }
  const bytes = Buffer.from(database.export());
  database.close();
  return bytes;
}

const notesTable = "CREATE TABLE notes (id integer PRIMARY KEY, mid integer, flds text);";
const models = JSON.stringify({ 7: { flds: [{ name: "Meaning" }, { name: "Word" }] } });
const olderCollection = (notes) =>
  collection(`${notesTable} CREATE TABLE col (models); INSERT INTO col VALUES ('${models}')`, notes);

/** With Anki's own collation, and marked as having a write-ahead log. */
function newerCollection(notes) {
  const bytes = collection(
    `${notesTable} CREATE TABLE fields (ntid integer, ord integer, name text COLLATE nocase ,
       PRIMARY KEY (ntid, ord)) WITHOUT ROWID;
     CREATE UNIQUE INDEX names ON fields (name, ntid);
     INSERT INTO fields VALUES (7, 1, 'Word'), (7, 0, 'Meaning'), (3, 0, 'Front')`,
    notes,
  );
  bytes.write("unicase", bytes.indexOf("nocase "));
  return zstd([bytes.fill(2, 18, 20)]);
}

const notes = [
  ["<b>feline</b>[sound:0.mp3]", "cat"],
  ['a "big"\nstream', "river"],
];
const noteWords = ["cat: feline", 'river: a "big" stream'];
const stub = olderCollection([["Please update to the latest Anki version", ""]]);

/** By name, the `bytes`, their `words` as "text: meaning", and the lines that are `skipped`. */
export const readableArchives = {
  "a workbook": {
    bytes: workbook(
      [
        ["hidden", row(1, inline("A1", "secret"))],
        ["visible", row(1, '<c r="A1" s="1"/>')],
        [
          "visible",
          row(2, shared("B2", 0), shared("D2", 1)) +
            row(3, inline("B3", "river"), inline("D3", '"川"_x000D_\nかわ &amp; 河')) +
            row(5, '<c r="B5" t="b"><v>1</v></c><c/><c t="str"><f>A1</f><v>真</v></c>') +
            row(7, inline("D7", "犬")),
        ],
      ],
      ["<r><t>c</t></r> <r><rPr><b/></rPr><t>at</t></r>", "<t>猫</t><rPh><t>ネコ</t></rPh>"],
    ),
    words: ["cat: 猫", 'river: "川" かわ & 河', "TRUE: 真"],
    skipped: [7],
  },
  "an anki2 package with a gigabyte of sound": {
    bytes: zip({ 0: gigabyte(), "collection.anki2": olderCollection(notes), media: "{}" }),
    words: noteWords,
  },
  "an anki21 package": {
    bytes: zip({ "collection.anki2": stub, "collection.anki21": olderCollection(notes) }),
    words: noteWords,
  },
  "an anki21b package": {
    bytes: zip({ "collection.anki2": stub, "collection.anki21b": newerCollection(notes) }),
    words: noteWords,
  },
};

const endlessNotes = `CREATE VIEW notes AS
  WITH RECURSIVE n AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT 1 AS mid, '' AS flds FROM n`;
const zeros = Array(8192).fill(1 << 17);
const repeated = row(1, "<c t='s'><v>0</v></c>".repeat(2000));

/** By name, the bytes and what their refusal must say. */
export const refusedArchives = {
  "a document": [zip({ "word/document.xml": "<a/>" }), /no Excel workbook \(.xlsx\) or Anki/],
  "an .xls": [Buffer.from("d0cf11e0a1b11ae1", "hex"), /old Office file, such as .xls/],
  "half a workbook": [readableArchives["a workbook"].bytes.subarray(0, 300), /damaged/],
  "an empty workbook": [workbook([["visible", ""]]), /no visible sheet/],
  "an empty deck": [zip({ "collection.anki2": olderCollection([]) }), /no notes/],
  "no database": [zip({ "collection.anki2": "words ".repeat(99) }), /damaged/],
  "endless notes": [zip({ "collection.anki2": collection(endlessNotes, []) }), /damaged/],
  "endless nesting": [workbook([["visible", "<a>".repeat(100_000)]]), /damaged/],
  "a huge sheet": [workbook([["visible", gigabyte()]]), /limit of 64 MB/],
  "a huge sheet that says it is small": [workbook([["visible", gigabyte(99)]]), /limit of 64 MB/],
  "a huge collection": [zip({ "collection.anki21b": zstd(zeros) }), /limit of 64 MB/],
  "a huge window": [zip({ "collection.anki21b": zstd([9, 9], 30) }), /limit of 64 MB/],
  "one string over and over": [
    workbook([["visible", repeated]], [`<t>${"a".repeat(megabyte)}</t>`]),
    /limit of 16 MB/,
  ],
};

/** Larger than a list of text may be. */
export const deckWithMedia = () =>
  zip({
    0: { packed: Buffer.alloc(20 * megabyte), size: 20 * megabyte, crc: 0 },
    "collection.anki2": olderCollection(notes),
  });
