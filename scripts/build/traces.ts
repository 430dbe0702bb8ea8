// Go's table of functions, as runtime/symtab.go and runtime/runtime2.go lay it out.

import { Cursor, I32_CONST, rewriteSection } from "./binary.js";

const DATA_SECTION = 11;
const MAGIC = Buffer.of(0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8);
const HEADER = { count: 8, names: 32, tables: 56, functions: 64 };
const MODULE = { records: 320, end: 328 };
const FUNCTION = { name: 4, stack: 16, file: 20, line: 24, tableCount: 28, unit: 32, firstLine: 36 };
const ENDING = { kind: 40, recordCount: 43, tables: 44 };
/** Where a signal may not preempt, which wasm has none to do; what was inlined; which arguments a trace may print. */
const UNREAD_TABLES = [0, 2, 3];
/** What was inlined, and how a trace prints arguments. `recover` needs neither, as a function that calls it is never inlined. */
const UNREAD_RECORDS = [3, 5, 6];
/** The runtime tells its own goroutines, and reflect's frames, by name. */
const READ_NAMES = /^(runtime|reflect)\./;

/** Part of the data that functions point into. Equal entries are stored once, so one that is dropped may also be kept. */
class Shared {
  private readonly kept = new Map<number, boolean>();
  private readonly start: number;

  constructor(start: number, end: number) {
    this.start = start;
    this.kept.set(end - start, true);
  }

  note(offset: number, keep: boolean): void {
    this.kept.set(offset, keep || (this.kept.get(offset) ?? false));
  }

  blank(data: Buffer): void {
    const offsets = [...this.kept.keys()].sort((a, b) => a - b);
    for (const [i, offset] of offsets.entries()) {
      if (!this.kept.get(offset)) data.fill(0, this.start + offset, this.start + (offsets[i + 1] ?? offset));
    }
  }
}

/** Finds the functions' records, which only the runtime's own description of the module points to. */
function recordsOf(data: Buffer, header: number): Shared {
  const first = new Cursor(data);
  first.number();
  first.expect(0);
  first.expect(I32_CONST);
  const address = first.number();
  first.byte();
  const shift = address - (first.block().byteOffset - data.byteOffset);
  const pointers = Buffer.alloc(16);
  pointers.writeUInt32LE(header + shift);
  pointers.writeUInt32LE(header + shift + data.readUInt32LE(header + HEADER.names), 8);
  const module = data.indexOf(pointers);
  if (module < 0) throw new Error("Go's description of the module is not in the form seen before.");
  return new Shared(data.readUInt32LE(module + MODULE.records) - shift, data.readUInt32LE(module + MODULE.end) - shift);
}

function drop(section: Buffer): Buffer {
  const data = Buffer.from(section);
  const header = data.indexOf(MAGIC);
  if (header < 0) throw new Error("Go's table of functions is not in the form seen before.");
  const read = (at: number) => data.readInt32LE(at);
  const part = (name: keyof typeof HEADER) => header + read(header + HEADER[name]);
  const [tables, records] = [new Shared(part("tables"), part("functions")), recordsOf(data, header)];
  tables.note(0, true);
  // The names are followed by the files' names, and both go.
  data.fill(0, part("names"), part("tables"));
  for (let i = 0; i < read(header + HEADER.count); i++) {
    const entry = part("functions") + read(part("functions") + 8 * i + 4);
    const name = part("names") + read(entry + FUNCTION.name);
    const nameEnd = section.indexOf(0, name);
    // A wrapper, whose kind is not 0, reads its own name when it panics.
    const named = data[entry + ENDING.kind] !== 0 || READ_NAMES.test(section.toString("latin1", name, nameEnd));
    if (named) section.copy(data, name, name, nameEnd);
    else data.writeUInt32LE(0, entry + FUNCTION.name);
    for (const field of ["stack", "file", "line"] as const)
      tables.note(read(entry + FUNCTION[field]), field === "stack");
    let at = entry + ENDING.tables;
    for (let n = 0; n < read(entry + FUNCTION.tableCount); n++, at += 4) {
      tables.note(read(at), !UNREAD_TABLES.includes(n));
      if (UNREAD_TABLES.includes(n)) data.writeUInt32LE(0, at);
    }
    for (let n = 0; n < data.readUInt8(entry + ENDING.recordCount); n++, at += 4) {
      // An offset of -1 says that there is none.
      if (read(at) >= 0) records.note(read(at), !UNREAD_RECORDS.includes(n));
      if (UNREAD_RECORDS.includes(n)) data.writeInt32LE(-1, at);
    }
    for (const field of ["file", "line", "unit", "firstLine"] as const) data.writeUInt32LE(0, entry + FUNCTION[field]);
  }
  tables.blank(data);
  records.blank(data);
  return data;
}

/** Blanks the names, lines and inlined calls that only a stack trace reads. The data segments must be joined first. */
export function dropTraces(module: Buffer): Buffer {
  return rewriteSection(module, DATA_SECTION, drop);
}
