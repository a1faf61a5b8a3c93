version: 1
players:
  - No
  - 123
  - name: Zoë
    little_one: yes
    blind: yes
    pictures: told
voice: piper
speed: 1.5
wordiness: brief
voice_volume: 0.6
sound_volume: 0.4
top_volume: 0.9
quiet_hours: 19:30-07:00
narration_only: yes
patience: 2
switches: 1
scan_seconds: 3.5
undo: no
interrupting: no
auto_roll: yes
name_the_light: yes
robot: hard
secret: book
all_air_cards: yes
picture_pack: pack-v1.yaml
model: /models/english
microphone: USB Audio
speaker: Headphones
earpiece: Bluetooth
