// Just enough of the zip format to pack a learner's work, and to read it again.

const [MEMBER, ENTRY, END] = [0x04034b50, 0x02014b50, 0x06054b50];
const UTF_8 = 0x800;
const DEFLATED = 8;
const LARGEST = 200e6; // bytes, unpacked

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++)
    crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

export function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) crc = CRC_TABLE[(crc ^ byte) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}

/** Each field is a width in bytes and a value, which is written low byte first. */
const record = (...fields) =>
  Uint8Array.from(
    fields.flatMap(([width, value]) =>
      Array.from({ length: width }, (_, n) => (n < 4 ? value >>> (8 * n) : 0)),
    ),
  );

/** From pairs of a name and its bytes. Nothing is compressed. */
export function zip(files) {
  const now = new Date();
  const time = (now.getHours() << 11) | (now.getMinutes() << 5);
  const date =
    ((now.getFullYear() - 1980) << 9) | ((now.getMonth() + 1) << 5) | now.getDate();
  const [members, entries] = [[], []];
  let offset = 0;
  for (const [path, bytes] of files) {
    const name = new TextEncoder().encode(path);
    const sizes = [
      [4, bytes.length],
      [4, bytes.length],
      [2, name.length],
      [2, 0],
    ];
    const about = [
      [2, 20],
      [2, UTF_8],
      [2, 0],
      [2, time],
      [2, date],
      [4, crc32(bytes)],
    ];
    members.push(record([4, MEMBER], ...about, ...sizes), name, bytes);
    entries.push(
      record([4, ENTRY], [2, 20], ...about, ...sizes, [10, 0], [4, offset]),
      name,
    );
    offset += 30 + name.length + bytes.length;
  }
  const count = [2, files.length];
  const listed = new Blob(entries).size;
  const end = record([4, END], [4, 0], count, count, [4, listed], [4, offset], [2, 0]);
  return new Blob([...members, ...entries, end], { type: "application/zip" });
}

/** To such pairs. It reads compressed zips too, as a Mac unpacks ours unasked. */
export async function unzip(file) {
  const tooLarge = new Error(`it unpacks to over ${LARGEST / 1e6} MB`);
  if (file.size > LARGEST) throw tooLarge;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const view = new DataView(bytes.buffer);
  const [short, long] = [
    (at) => view.getUint16(at, true),
    (at) => view.getUint32(at, true),
  ];
  let end = bytes.length - 22;
  while (end >= 0 && long(end) !== END) end--;
  if (end < 0) throw new Error("it is not a zip, or it is cut short");
  const files = [];
  let room = LARGEST;
  for (let at = long(end + 16); long(at) === ENTRY;) {
    const name = new TextDecoder().decode(
      bytes.subarray(at + 46, at + 46 + short(at + 28)),
    );
    if ((room -= long(at + 24)) < 0) throw tooLarge;
    const member = long(at + 42);
    const start = member + 30 + short(member + 26) + short(member + 28);
    let stream = file.slice(start, start + long(at + 20)).stream();
    if (short(at + 10) === DEFLATED) {
      stream = stream.pipeThrough(new DecompressionStream("deflate-raw"));
    }
    const content = new Uint8Array(await new Response(stream).arrayBuffer());
    if (crc32(content) !== long(at + 16)) throw new Error(`${name} in it is damaged`);
    files.push([name, content]);
    at += 46 + short(at + 28) + short(at + 30) + short(at + 32);
  }
  return files;
}
