import { expect, test, vi } from 'vitest';
import { quote } from '../../core/words.ts';
import { redisAddress, withoutPasswords } from './address.ts';

test('every part of a URL is read, and what is shown has no user or password', () => {
  expect(redisAddress('rediss://ana:p%23w@queue.example:7000/3')).toEqual({
    shown: 'rediss://queue.example:7000/3',
    host: 'queue.example',
    port: 7000,
    db: 3,
    username: 'ana',
    password: 'p#w',
    tls: { servername: 'queue.example' },
  });
  expect(redisAddress('redis://[::1]:7000')).toMatchObject({ host: '::1', db: 0, tls: undefined });
});

test('the password may come from the environment', () => {
  vi.stubEnv('CARDWRIGHT_REDIS_PASSWORD', 'secret');
  expect(redisAddress('redis://queue.example').password).toBe('secret');
  vi.unstubAllEnvs();
});

test.each([
  '',
  '7000',
  'queue.example:7000',
  'http://:secret@a',
  'redis://',
  'redis://:secret%@a',
  'redis://a:12#secret@b',
])('"%s" is refused without being repeated', (text) => {
  expect(() => redisAddress(text)).toThrow(/^The Redis address must look like(?!.*secret)/);
});

test.each(['redis://:secret@a:1', '--redis=redis://ana:secret @@a', `redis://:${'secret'.repeat(20)}@a`])(
  'a refusal that quotes %s keeps no password',
  (word) => {
    expect(withoutPasswords(`No game is named ${quote(word)}.`, [word])).toMatch(/redis:\/\/(a|a:1|…)"\.$/);
  },
);
