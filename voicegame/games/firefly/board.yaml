# The printed rules fix the colours, the die and the 30 gems. The rest is this project's choice.
colours: [red, blue, yellow, green]
die: [1, 1, 2, 2, 3, card]
gems: {long: 30, short: 12}

# Top left, top right, bottom left, bottom right.
corners: [pond, castle, garden, waterfall]

track: [red, blue, yellow, green, blue, red, green, yellow,
        red, green, blue, yellow, green, red, yellow, blue]

# The deck has every ordering of this many different colours.
card_lengths: [2, 3]

# The chance, at each of its turns, that the speaker's player has forgotten any one firefly.
forgetting: {easy: 0.6, medium: 0.3, hard: 0.08}

# Extra touches in one turn for a little one.
second_tries: 1

# With `robot: auto`, how that chance moves after a game. A loss moves it further than a win, so it
# settles where the child wins 4 games in 7.
adjusting: {win: -0.09, loss: 0.12}
