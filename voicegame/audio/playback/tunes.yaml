# This project's own tunes, in semitones from middle C. A dot is a rest.
# A melody has one note to a beat, and a bass has one note to a bar.

opening:
  melody: 12 16 19  21 . 19  17 21 24  19 . .  16 19 24  23 21 17  14 19 23  24 . .
  bass: 0 -3 -7 -5  0 -7 -5 0
  beat_s: 0.25
  beats_a_bar: 3
  timbre: wood

ending:
  melody: 19 19 24 .  21 21 24 .  23 21 19 23  26 . 23 .  24 19 16 19  21 17 14 19  12 16 19 24
  bass: 0 -7 -5 -5  0 -5 0
  beat_s: 0.2
  beats_a_bar: 4
  timbre: wood

# Low and plain, so that children can hum along.
ears:
  melody: 4 7 9 7  4 2 0 2  4 7 9 12  9 7 2 .
  bass: 0 -3 -7 -5
  beat_s: 0.25
  beats_a_bar: 4
  timbre: flute
  times: 5
