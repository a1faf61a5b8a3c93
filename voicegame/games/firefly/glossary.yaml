# The reply to "what's a ...?", by the words that may be asked about.
firefly: A firefly is a little flying beetle, with a tail that glows in the dark.
gem, jewel: A gem is a shiny jewel. You win one when you find the right firefly.
die, dice: A die is a little block with dots. I roll it for you when you say, roll.
student: The student is the little fairy who walks along the track when you roll.
pond: A pond is a small pool of water, where ducks and frogs live.
castle: A castle is a big stone house with towers, for a king or a queen.
garden: A garden is a place where flowers grow.
waterfall: A waterfall is a river that tumbles down over the rocks.
swap: To swap is to change places. Each firefly goes where the other one was.
corner: A corner is one of the four places where a firefly hides.
track: The track is the path of coloured spaces that we walk along.
card: A card names a few fireflies to find, one after another.
turn: Your turn is when you get to play, and the others wait.
jar: Your jar is where I keep a firefly for each game that you finish.
robot: A robot is a machine that does things by itself. Ours is only pretend.
practice, practise: To practise is to try something out first, with no gems to win or lose.
bobbin: Bobbin is my pretend robot. He plays when there is only one of you.
mina: Mina is the magic student in our story.
bramble: Bramble is the little hedgehog in our story.
