/** A savable game whose state is a total, with any of its codec's functions or its own members replaced. */
export function counterWith(codec = {}, members = {}) {
  const same = (data) => data;
  return {
    description: { game: 'counter', rules: {} },
    legalMoves: () => [1, 2],
    play: (total, add) => total + add,
    codec: { encodeState: same, decodeState: same, decodeMove: same, size: () => 1, ...codec },
    ...members,
  };
}
