cat: [find the cat, cat]
house: [house]
garden: [garden]
castle: [castle]
