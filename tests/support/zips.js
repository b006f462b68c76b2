// Makes zips and workbooks that no library would: with names twice, sizes that lie, and parts that are huge.

const fs = require("node:fs");
const path = require("node:path");
const { constants, deflateRawSync } = require("node:zlib");
const { unzipSync } = require("fflate");

const EXAMPLE = fs.readFileSync(path.join(__dirname, "../../docs/example.xlsx"));

/** Where the example keeps these. */
const PARTS = {
  workbook: "xl/workbook.xml",
  texts: "xl/sharedStrings.xml",
  report: "xl/worksheets/sheet7.xml",
  log: "xl/worksheets/sheet8.xml",
};

/** Each entry has a `name`, and `data`: a text or bytes, or a list of them. It may claim a `size`, `flags` or `method`. */
function zipOf(entries) {
  const bodies = [];
  const directory = [];
  let offset = 0;
  // A piece that is repeated is packed once.
  const packedPieces = new Map();
  const pack = (piece) =>
    packedPieces.get(piece) ??
    packedPieces.set(piece, deflateRawSync(piece, { finishFlush: constants.Z_FULL_FLUSH })).get(piece);
  for (const { name, data, size, flags = 0, method = 8 } of entries) {
    const pieces = [data].flat();
    const packed = Buffer.concat([...pieces.map(pack), deflateRawSync("")]);
    const fields = Buffer.alloc(26);
    fields.writeUInt16LE(flags, 2);
    fields.writeUInt16LE(method, 4);
    fields.writeUInt32LE(packed.length, 14);
    fields.writeUInt32LE(size ?? pieces.reduce((total, piece) => total + Buffer.byteLength(piece), 0), 18);
    fields.writeUInt16LE(name.length, 22);
    const place = Buffer.alloc(14);
    place.writeUInt32LE(offset, 10);
    bodies.push(Buffer.from("PK\x03\x04"), fields, Buffer.from(name), packed);
    directory.push(Buffer.from("PK\x01\x02\0\0"), fields, place, Buffer.from(name));
    offset += 30 + name.length + packed.length;
  }
  const listing = Buffer.concat(directory);
  const end = Buffer.alloc(22);
  end.write("PK\x05\x06");
  end.writeUInt16LE(entries.length, 8);
  end.writeUInt16LE(entries.length, 10);
  end.writeUInt32LE(listing.length, 12);
  end.writeUInt32LE(offset, 16);
  return Buffer.concat([...bodies, listing, end]);
}

/** The example workbook, with pieces of XML put before some text in one part. That part may claim a size. */
const exampleWith = (part, before, pieces, size) =>
  zipOf(
    Object.entries(unzipSync(EXAMPLE)).map(([name, data]) => {
      if (name !== PARTS[part]) return { name, data };
      const at = Buffer.from(data).indexOf(before);
      return { name, data: [data.subarray(0, at), ...pieces, data.subarray(at)], size };
    }),
  );

/** Pieces that come to so many thousands of copies of some XML. */
const thousands = (count, xml) => Array(count).fill(Buffer.from(xml.repeat(1000)));

module.exports = { EXAMPLE, exampleWith, thousands, zipOf };
