# Word classes that distress.yaml and topics.yaml share. patterns.py gives the notation.
parent: >-
  mummy, mommy, mum, mom, mama, mumma, momma, mam, mammy, daddy, dad, dada, papa, mother, father,
  granny, grandma, gran, nana, nanny, nan, grandpa, grandad, granddad, grown up, grownup, adult
child: brother, sister, baby, friend, cousin, bro, sis
someone: >-
  he, she, they, somebody, someone, my {child}, my little {child}, my big {child}, the baby,
  {parent}, my {parent}
i am: i'm, i am, i feel, i'm feeling, i'm getting, me, i'm all, i got, i was, i feel all, we're, i
is: is, is all, looks, feels, is getting, got, has gone, went, are
want: want, wanna, need, want to, need to, would like, want to go, wants
cannot: can't, cannot, couldn't, can not, no can
opening: hey, hi, but, and, well, okay, lady, speaker, robot, excuse me, mister, yeah, no, now
