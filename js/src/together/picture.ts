// A picture crosses a channel in pieces, each asked for in turn, so that play goes on between them.

export interface Piece {
  base64: string;
  type: string;
  last: boolean;
}

const PIECE_BYTES = 120_000;

export async function pieceOf(picture: Blob, nth: number): Promise<Piece> {
  const end = (nth + 1) * PIECE_BYTES;
  const bytes = new Uint8Array(await picture.slice(end - PIECE_BYTES, end).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { base64, type: picture.type, last: !(end < picture.size) };
}

export async function wholePicture(ask: (nth: number) => Promise<Piece | null>): Promise<Blob | null> {
  const parts: Uint8Array<ArrayBuffer>[] = [];
  for (;;) {
    const piece = await ask(parts.length);
    if (!piece) return null;
    parts.push(Uint8Array.from(atob(piece.base64), (char) => char.charCodeAt(0)));
    if (piece.last) return new Blob(parts, { type: piece.type });
  }
}
