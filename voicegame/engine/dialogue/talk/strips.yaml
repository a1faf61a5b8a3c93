# The pictures that go with the lines of words.yaml. docs/adding-a-game.md explains the format.
hurt | afraid | wants a parent | trouble: grown-up
lost | unfair | too hard | sad | cross | upset: hug
is your name | whose name: anybody, name tag+puzzled
new name: $name, name tag+yes
is she joining: anybody+plus, arrow, family+puzzled
offer little one: $player, someone little one+puzzled
offer blind: $player, someone blind+puzzled
offer deaf: $player, someone deaf+puzzled
