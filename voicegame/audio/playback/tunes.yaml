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

# The jar's named fireflies. Each of these is played alone, as a sound.
flicker: {melody: 24 24 . 28 28 . 31 28 24, bass: 0 4 0, beat_s: 0.14, beats_a_bar: 3, timbre: bell}
dozy: {melody: 16 14 12 9 7 . 4, bass: 0 -3 -8, beat_s: 0.28, beats_a_bar: 3, timbre: flute}
hiccup: {melody: 12 14 28 . 14 16 31 . 12, bass: 0 -5 0, beat_s: 0.16, beats_a_bar: 4, timbre: wood}
twirl: {melody: 19 21 23 21 19 21 23 26 31, bass: -5 2 7, beat_s: 0.13, beats_a_bar: 3, timbre: flute}
rumble: {melody: 0 0 4 0 7 . 0, bass: -12 -5 -12, beat_s: 0.22, beats_a_bar: 3, timbre: reed}
whisper: {melody: 28 . 31 . 33 31, bass: 12 9, beat_s: 0.26, beats_a_bar: 4, timbre: flute}
pickle: {melody: 12 16 13 17 14 . 19 12, bass: 0 -5, beat_s: 0.18, beats_a_bar: 4, timbre: reed}
echo: {melody: 19 16 21 . 31 28 33, bass: 0 12, beat_s: 0.2, beats_a_bar: 4, timbre: bell}
dash: {melody: 12 14 16 17 19 21 23 24 . . . 36, bass: 0 7 12, beat_s: 0.09, beats_a_bar: 4, timbre: wood}
marigold: {melody: 17 21 24 . 22 19 17, bass: -7 0 -7, beat_s: 0.25, beats_a_bar: 3, timbre: bell}
tumble: {melody: 31 26 28 23 24 19 . 7 12, bass: 7 0 0, beat_s: 0.15, beats_a_bar: 4, timbre: wood}
grandpa glow: {melody: 7 . 4 7 . 4 9 7 0, bass: -12 -8 -12, beat_s: 0.24, beats_a_bar: 3, timbre: flute}
