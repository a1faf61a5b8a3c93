# Words that describe each answer: what it looks like, does and sounds like, and where it is found.
# One form of a word is enough. Those under a key that ends in "?" fit many things, and count for
# less. docs/understanding.md says more.
puppy: >-
  woof, bark, wag, ruff, arf, bow wow, bone, fetch, lead, leash, walkies, walks, paw patrol, bluey,
  bingo, chase, kennel, collar, floppy ears, lick, dalmatian, labrador, poodle, snoopy, scooby, pant,
  sniff, paws, yap, chew, dig, duggee, clifford, skye, marshall
puppy?: pet, tail, ball, fluffy, cute, furry, stick, brown, baby, spot
tiger: >-
  stripe, roar, rawr, raar, rah, grr, growl, orange, big cat, claws, came to tea, tigger, fierce,
  sharp teeth, shere khan, pounce, prowl, like a lion, big kitty, whiskers, daniel, rajah
tiger?: jungle, cat, teeth, scary, black, zoo, hunt, lion, fast, bite, india
dolphin: >-
  jumps out, jump out, leap, flip, flipper, fin, blowhole, click, squeak, eee, hoop, splash, sea, ocean,
  like a shark, like a whale, like a fish, big fish, nice shark, friendly shark, tricks, porpoise,
  hole in its head, hole on its head, dive, mermaid, aquarium, waves
dolphin?: swim, water, jump, grey, blue, fish, clever, smile, nose, smooth, whale
turtle: >-
  shell, slow, ninja, house on its back, house on his back, on its back, on his back, hides,
  head in, head inside, hare, lettuce, crush, squirt, terrapin, eggs, wrinkly, snap, hard back, green
turtle?: swim, sea, old, beach, sand, crawl, hard, round, water
unicorn: >-
  horn, horse, pony, rainbow, magic, sparkle, glitter, mane, neigh, gallop, hooves, on its head,
  on her head, on his head, clip clop, pegasus, spike
unicorn?: pink, white, wings, fly, point, pretty, purple, tail
monkey: >-
  banana, swing, ooh ooh, oo oo, ooh ah, ah ah, aah aah, cheeky, climb, ape, chimp, chimpanzee,
  curious george, george, trees, long tail, curly tail, hang, jumping on the bed, scratch, vine,
  orangutan, baboon, like a gorilla, long arms, armpits
monkey?: jungle, tail, brown, zoo, funny, silly, hairy, jump, naughty
