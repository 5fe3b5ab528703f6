const HEADER_BYTES = 32;
const [COMMAND_COUNT_AT, COMMAND_BYTES_AT] = [16, 20];
const CODE_SIGNATURE = 0x1d;
const SIGNATURE_COMMAND_BYTES = 16;

/**
 * Bun signs an Apple silicon executable afresh, but leaves in an Intel one its own signature, which no longer fits.
 * macOS calls such a download damaged, whereas it lets a player open an unsigned one. This unlists the signature, which
 * is the last load command.
 */
export function unsign(executable: Buffer): void {
  const commandBytes = executable.readUInt32LE(COMMAND_BYTES_AT) - SIGNATURE_COMMAND_BYTES;
  const last = HEADER_BYTES + commandBytes;
  if (executable.readUInt32LE(last) !== CODE_SIGNATURE)
    throw new Error('The executable does not end with a signature.');
  executable.fill(0, last, last + SIGNATURE_COMMAND_BYTES);
  executable.writeUInt32LE(executable.readUInt32LE(COMMAND_COUNT_AT) - 1, COMMAND_COUNT_AT);
  executable.writeUInt32LE(commandBytes, COMMAND_BYTES_AT);
}
