import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

/** With its cost, so that a later release can raise that and still read this. */
export interface HashedPassword {
  cost: { N: number; r: number; p: number };
  salt: string;
  hash: string;
}

export const shortestPassword = 12;
export const longestPassword = 200;

/** 32 MB, which a small server can spare. */
const cost = { N: 2 ** 15, r: 8, p: 3 };

function derive(password: string, given: Omit<HashedPassword, 'hash'>): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they compose an accented letter.
    scrypt(password.normalize('NFKC'), given.salt, 32, { ...given.cost, maxmem: 2 ** 28 }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

export async function hashPassword(password: string): Promise<HashedPassword> {
  const salt = randomBytes(16).toString('hex');
  return { cost, salt, hash: (await derive(password, { cost, salt })).toString('hex') };
}

/** It takes as long without an account, so that the time of an answer does not tell who has one. */
export async function isPassword(password: string, hashed: HashedPassword | undefined): Promise<boolean> {
  const key = await derive(password, hashed ?? { cost, salt: '' });
  return hashed !== undefined && timingSafeEqual(key, Buffer.from(hashed.hash, 'hex'));
}
