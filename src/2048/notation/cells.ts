// What one cell may look like.
import { checkInteger, refuse } from '../../core/validation/checks';
import { WALL } from '../rules/board';

/** 2⁵³ is past the largest tile. */
const MAX_EXPONENT = 52;

export function cellText(value: number): string {
  return value === WALL ? '#' : String(value || '.');
}

export function isEmptyMark(word: string): boolean {
  return /^(?:[._·-]|0(?:\.0{0,2})?|null|None)$/.test(word);
}

/** A state holds a wall as -1. */
function isWallMark(word: string): boolean {
  return /^(?:#|-1(?:\.0{0,2})?)$/.test(word);
}

/** Whether a word is meant as a cell, though its number may be no tile. */
export function isCell(word: string): boolean {
  return /^-?\d[\d.]*(?:e\+\d+)?$/i.test(word) || isEmptyMark(word) || isWallMark(word);
}

/** Writes out scientific notation, as in NumPy's files, unless it has too few digits: 1.02E+03 may be 1024. */
function inPlainDigits(word: string): string {
  const [, decimals, power] = /^-?\d\.(\d+)e\+(\d+)$/i.exec(word) ?? [];
  return decimals && decimals.length >= Number(power) ? String(Number(word)) : word;
}

/** A blank word is an empty cell. */
export function parseCell(given: string, field: string, exponents: boolean): number {
  const word = inPlainDigits(given);
  if (word === '' || isEmptyMark(word)) return 0;
  if (isWallMark(word)) return WALL;
  if (exponents && /^[a-f]$/i.test(word)) return 2 ** parseInt(word, 16);
  // "048" is more likely the end of "2,048" than a 48, and "2.000" may be two thousand.
  if (!/^[1-9]\d*(?:\.0{0,2})?$/.test(word)) {
    const tile = exponents ? 'an exponent in plain digits or from a to f' : 'a tile in plain digits';
    refuse('invalid-state', field, `${tile}, or . or 0 if it is empty, or # for a wall`, word);
  }
  const value = Number(word);
  if (exponents && value > MAX_EXPONENT) refuse('limit-exceeded', field, `an exponent up to ${MAX_EXPONENT}`, word);
  if (!Number.isFinite(value)) refuse('limit-exceeded', field, `at most ${Number.MAX_SAFE_INTEGER}`, word);
  return exponents ? 2 ** value : checkInteger(field, value, 0);
}
