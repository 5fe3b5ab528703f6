import { Decoder, type Packet } from 'socket.io-parser';

/** Writes packets as Socket.IO does, without its search of each for binary data, which costs as much again. */
class Encoder {
  encode({ type, nsp, id, data }: Packet): string[] {
    return [`${type}${nsp === '/' ? '' : `${nsp},`}${id ?? ''}${JSON.stringify(data) ?? ''}`];
  }
}

export const TEXT_PARSER = { Encoder, Decoder };
