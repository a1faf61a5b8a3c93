# The printed rules fix the goblins, the number of pictures and the circle.
goblins: 8
pictures: 24
circle: 8

# These are this project's choices. Half of the pictures, dealt by chance, are drawn on a back.
back_share: 0.5
fairies: [rose, lily, violet, poppy]
magic_board: 4
speaker_tries: 3
