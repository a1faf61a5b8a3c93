# Words that every game and the host share.
numbers: [zero, one, two, three, four, five, six, seven, eight]
joints: {and: " and ", or: " or ", then: ", then "}
