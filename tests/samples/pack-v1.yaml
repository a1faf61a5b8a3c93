version: 1
pictures:
  - name: cat
    also: kitty, kitten
    telling:
      - A round face, with two pointy ears.
      - Long whiskers. It says meow.
    strokes:
      - 17,46 16,10 40,27 60,27 84,10 83,46 via 50,90 17,46
      - 2,58 50,66 98,58
  - name: elephant
    telling:
      - A huge grey body, on four thick legs.
      - Two big flapping ears, and a long trunk.
  - name: grandma
    also: nana
    spoken: Grandma
    telling: She gives the best hugs, and bakes on Sundays.
  - name: star
    also: sparkle
  - boat
  - moon
  - house
  - fish
  - flower
  - ladder
  - umbrella
  - rainbow
  - snail
  - key
  - apple
  - ice cream
