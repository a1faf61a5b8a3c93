"""The games, each in a folder that holds its rules, its words and its questions."""
