import { UnreadableFile } from '../unreadable-file.ts';

const FIRST_SPECIAL_SECTOR = 0xfffffffa;
const ENTRY_BYTES = 128;
const MINI_SECTOR_BYTES = 64;
const STREAM_ENTRY = 2;

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

function wordsOf(bytes: Uint8Array): number[] {
  const view = viewOf(bytes);
  return Array.from({ length: bytes.length >> 2 }, (_, at) => view.getUint32(at * 4, true));
}

/** Follows a linked list of sectors. One longer than its storage can only be a loop. */
function readChain(
  storage: Uint8Array,
  sectorBytes: number,
  table: number[],
  first: number,
): Uint8Array {
  const sectors: number[] = [];
  for (
    let at: number | undefined = first;
    at === undefined || at < FIRST_SPECIAL_SECTOR;
    at = table[at]
  ) {
    if (at === undefined || Math.max(at, sectors.length) * sectorBytes >= storage.length) {
      throw new UnreadableFile('damaged');
    }
    sectors.push(at);
  }
  const chain = new Uint8Array(sectors.length * sectorBytes);
  sectors.forEach((sector, at) => {
    chain.set(storage.subarray(sector * sectorBytes, (sector + 1) * sectorBytes), at * sectorBytes);
  });
  return chain;
}

/** The table of each sector's successor. The header lists its first 109 sectors; a chain, the rest. */
function readAllocationTable(bytes: Uint8Array, sectorBytes: number): number[] {
  const sector = (at: number): number[] =>
    wordsOf(bytes.subarray((at + 1) * sectorBytes, (at + 2) * sectorBytes));
  const needed = Math.ceil(bytes.length / sectorBytes / (sectorBytes / 4));
  const listed = wordsOf(bytes.subarray(76, 512));
  let next: number | undefined = viewOf(bytes).getUint32(68, true);
  while (next !== undefined && next < FIRST_SPECIAL_SECTOR && listed.length < needed) {
    const more = sector(next);
    next = more.length > 1 ? more.pop() : undefined;
    listed.push(...more);
  }
  return listed.slice(0, needed).flatMap(sector);
}

/** Opens the container of a legacy Office file ([MS-CFB]) and gives a reader of its streams. */
export function openCompoundFile(bytes: Uint8Array): (name: string) => Uint8Array | undefined {
  const header = viewOf(bytes);
  const sectorBytes = header.getUint16(30, true) === 12 ? 4096 : 512;
  const table = readAllocationTable(bytes, sectorBytes);
  const read = (first: number): Uint8Array =>
    readChain(bytes.subarray(sectorBytes), sectorBytes, table, first);

  const directory = read(header.getUint32(48, true));
  const entries = Array.from({ length: directory.length / ENTRY_BYTES }, (_, at) => {
    const entry = directory.subarray(at * ENTRY_BYTES, (at + 1) * ENTRY_BYTES);
    return {
      name: new TextDecoder('utf-16le').decode(entry.subarray(0, 64)).split('\0')[0],
      isStream: entry[66] === STREAM_ENTRY,
      first: viewOf(entry).getUint32(116, true),
      size: viewOf(entry).getUint32(120, true),
    };
  });

  return (name) => {
    const [root] = entries;
    const entry = entries.find((each) => each.isStream && each.name?.toLowerCase() === name);
    if (!root || !entry) return undefined;
    if (entry.size >= header.getUint32(56, true)) return read(entry.first).subarray(0, entry.size);
    // Small streams live in smaller sectors, inside the root entry's own stream.
    const miniTable = wordsOf(read(header.getUint32(60, true)));
    return readChain(read(root.first), MINI_SECTOR_BYTES, miniTable, entry.first).subarray(
      0,
      entry.size,
    );
  };
}
