/** Every way to pick `size` different cards. */
export function everyDeck(cards, size) {
  if (size === 0) return [[]];
  return cards.flatMap((card, at) => everyDeck(cards.slice(at + 1), size - 1).map((rest) => [card, ...rest]));
}
