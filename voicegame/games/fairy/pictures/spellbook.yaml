# Families keep their printed books, so the names here and their order must not change.

# Each page is known by a colour and a shape. The shapes and symbols are in printing/art.yaml.
pages:
  red heart: "#e02424"
  blue circle: "#1f6fe0"
  yellow crown: "#ffd500"
  green square: "#22a043"
  orange arrow: "#ff8a00"
  purple diamond: "#8238c4"
  pink flag: "#ff8fc7"
  black cross: "#1a1a1a"

# Those that sound like an earlier one come last, as spares.
symbols: [
  sun, tree, cat, glasses, cup, chair, sock, spoon, duck, pencil,
  carrot, banana, balloon, bed, kite, scissors, drum, car, bell, clock,
]
