# Every setting, at its default. Nobody has to edit this file to play.
# Change it here, or run `voicegame config set KEY VALUE`. That and `voicegame config init` write
# a config of your own, which wins over this one.
version: 1

# Players. Real names, in seat order. Seats without one choose an animal. For example:
#   players:
#     - Zoë
#     - name: Niamh
#       spoken: Neev      # how the narrator says the name
#       little_one: yes   # a second try after a miss in Firefly Dance
#       blind: yes        # needs no sight to draw or guess in Magic Fairy
#       deaf: yes         # gets her secrets on the screen, and is never hurried
#       pictures: told    # how this player guesses: seen, felt (on back or hand), or told in words
players: []
player_count:         # how many play, 1 to 6; empty means that the speaker asks

# The narrator. Players change most of these by voice, and the change is remembered.
voice: espeak         # espeak, or piper after `voicegame models fetch --voice`
speed: 1              # 0.5 to 3
wordiness: normal     # brief, normal (gets shorter as you learn) or full
voice_volume: 80%     # of the top volume
sound_volume: 80%     # of the top volume
music_volume: 80%     # or off; it is always softer than the voice, and follows it
top_volume: 100%      # nobody can go above this by voice
quiet_hours: off      # such as 19:30-07:00; a game has a last round, and the speaker does not wake

# Playing.
narration_only: no    # yes: nothing needs sight, print or pointing
play_minutes: off     # after so long there is a last round, and then goodnight; or off
patience: 1           # 2 waits twice as long for an answer; off waits for ever
switches: 0           # 1: choices are offered in turn and a press picks; 2: one steps, one picks
scan_seconds: 2       # with one switch, the time to press after each choice is offered
undo: yes             # no: an answer cannot be taken back; always: with no limit in a game
interrupting: yes     # answer over the narrator where the echo test passes; no: always take turns

# Firefly Dance.
auto_roll: no         # yes: the speaker rolls for everyone
name_the_light: no    # yes: hear a corner and say its colour
robot: auto           # how well the speaker's own player remembers: easy, medium or hard.
                      # auto begins easy, and adjusts between games to the child

# Princess Magic Fairy.
secret: whisper       # how the drawer learns the picture: whisper, book, earpiece or screen
all_air_cards: no     # yes: nobody draws on a back
picture_pack:         # a YAML file of your own pictures

# The table in a browser.
screen: no            # yes: for this computer; network: for tablets on the home network too
screen_port:          # 1024 to 65535; empty means 8642, or any port if that one is taken

# Devices. `voicegame doctor` lists them. Part of a name is enough; empty means the default.
model:                # starter, official or a Vosk model folder; empty means the starter, which hears best
microphone:           # off: play by wand or switch alone
speaker:              # where the narrator speaks
earpiece:             # a second output, for `secret: earpiece`; off or empty means none
