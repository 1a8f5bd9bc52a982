const HIGH_BYTES = Uint8Array.from({ length: 128 }, (_, index) => 128 + index);

/** Bytes 128 to 255 in each one-byte encoding, likeliest first. TextDecoder has no DOS page. */
const CODE_PAGES = [
  new TextDecoder('windows-1252').decode(HIGH_BYTES),
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐' +
    '└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0',
  new TextDecoder('macintosh').decode(HIGH_BYTES),
];

const USUAL_IN_A_PRICE_LIST = /[áàâãéêíóôõúüçºª°²³¼½¾øµ×®´“”’–\u00a0]/i;

/** The code page under which most of the bytes are Portuguese letters or signs of the trade. */
function likeliestCodePage(bytes: Uint8Array): string {
  const counts = new Uint32Array(256);
  for (const byte of bytes) counts[byte] = (counts[byte] ?? 0) + 1;
  const score = (page: string): number =>
    HIGH_BYTES.filter((byte) => USUAL_IN_A_PRICE_LIST.test(page.charAt(byte - 128))).reduce(
      (sum, byte) => sum + (counts[byte] ?? 0),
      0,
    );
  return CODE_PAGES.reduce((best, page) => (score(page) > score(best) + 1 ? page : best));
}

function decodeWith(page: string, bytes: Uint8Array): string {
  const units = new Uint16Array(bytes).map((byte) =>
    byte < 128 ? byte : page.charCodeAt(byte - 128),
  );
  return new TextDecoder('utf-16le').decode(units);
}

/** Line by line, because a list pasted together from two programs holds two encodings. */
function decodeLegacy(bytes: Uint8Array): string {
  const utf8Lines = new TextDecoder().decode(bytes).split('\n');
  const isUtf8 = (line: string): boolean => !line.includes('\ufffd') && /[À-ÿ]/.test(line);
  if (!utf8Lines.some(isUtf8)) return decodeWith(likeliestCodePage(bytes), bytes);
  const windowsLines = new TextDecoder('windows-1252').decode(bytes).split('\n');
  return utf8Lines
    .map((line, at) => (line.includes('\ufffd') ? windowsLines[at] : line))
    .join('\n');
}

/** Without a byte-order mark, Latin text in UTF-16 shows as a zero in every other byte. */
function utf16Encoding(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 400);
  const zeros = (parity: number): number =>
    start.filter((byte, at) => byte === 0 && at % 2 === parity).length / start.length;
  if (zeros(1) > 0.4 && zeros(0) < 0.1) return 'utf-16le';
  if (zeros(0) > 0.4 && zeros(1) < 0.1) return 'utf-16be';
  return undefined;
}

/** Reads UTF-8, UTF-16, Windows-1252, and what Excel saves as CSV for MS-DOS or Macintosh. */
export function decodeText(bytes: Uint8Array): string {
  try {
    const utf16 = utf16Encoding(bytes);
    return new TextDecoder(utf16 ?? 'utf-8', { fatal: !utf16 }).decode(bytes);
  } catch {
    const hasUtf8Mark = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    return decodeLegacy(bytes.subarray(hasUtf8Mark ? 3 : 0));
  }
}
