lines:
  rules: The cat is hiding. Find her, and you win a point!
  where:
    say: "{player}, is she in the house, the garden or the castle?"
    short: Where is she, {player}?
  found: Yes! She was in the {place}.
  empty: She is not in the {place}.
  score: The score is {scores}.
  over: Three cheers for {winners}!
labels:
  cat: Find the Cat
sounds:
  mew: the cat
