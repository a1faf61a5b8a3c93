# What players can say for each answer. The first phrase is the plainest.
count: ["{count}", "{count} players", "{count} of us", "{count} people"]
just me: [one, just me, only me, one player]
narration only: [narration only, ears only, i can't see]
eyes too: [eyes too]
let's play: [let's play]
carry on: [carry on, let's play, let's carry on, continue, keep going]
# These three are only stepped through.
back: [go back]
others: [something else]
commands: [other things to do]
