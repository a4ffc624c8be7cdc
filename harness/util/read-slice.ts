import fs from 'node:fs';

/** Up to `length` bytes of a file that may be too large to read whole. */
export function readSlice(file: string, position: number, length: number): Buffer {
  const buffer = Buffer.allocUnsafe(length);
  const fd = fs.openSync(file, 'r');
  try {
    return buffer.subarray(0, fs.readSync(fd, buffer, 0, length, position));
  } finally {
    fs.closeSync(fd);
  }
}
