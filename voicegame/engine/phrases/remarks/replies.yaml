# Replies to remarks, by their kind in topics.yaml. Each must be true whatever she
# said, and none may end on a question, which her next "yes" would seem to answer.
lines:
  hurt:
    - Oh dear, I'm sorry. Please go to a grown-up you trust, right now. I'll wait.
    - Oh no, that's not nice. Go and tell a grown-up you trust, straight away. The game will wait.
  afraid:
    - It's all right to feel scared. Please go to a grown-up you trust, and tell them. I'll wait.
    - That sounds frightening. Go and tell a grown-up you trust, right now. The game will wait.
  wants a parent:
    - I'm sorry, I can't fetch anyone. Go to a grown-up you trust, or call out loudly. I'll wait.
    - That's all right. Go and find a grown-up you trust, or call out loudly. The game will wait.
  trouble:
    - Thank you for telling me. Please go and tell a grown-up you trust, right now. I'll wait.
    - I'm sorry, I can't help with that. Go to a grown-up you trust, straight away. I'll wait.

  no touching:
    - That's all right. Nobody has to be touched. You can draw it in the air instead.
    - You can always say no to that. Draw it in the air instead.
  only pretend: ["The goblin is only pretend, and he can't hurt anyone.", "He's just a silly goblin in a story. He isn't real."]
  lost:
    - Oh, I'm sorry. It's hard when you don't win, and it's all right to feel sad.
    - I know, losing feels rotten. You have tried so well.
  unfair:
    - I'm sorry it feels unfair. Some of this game is just luck.
    - Oh, I know. It's hard when things don't go your way.
  too hard:
    - I know, it is tricky. Everybody gets some wrong, even grown-ups.
    - It's all right. Trying is how we get better.
  sad: ["Oh, I'm sorry you feel sad. A cuddle can help.", "I'm sorry. It's all right to feel sad."]
  cross: ["It's all right to feel cross. Try one big, slow breath.", "I'm sorry. Games can make us cross."]
  bored: ["That's all right. When you have had enough, say, stop the game.", "I'm sorry. We can stop whenever you like."]
  upset: ["Oh, I'm sorry. That's hard.", "I know. It's all right to feel like that."]
  offer easier: ["If you would like some help, say, make it easier.", "I can help you. Just say, make it easier."]
  offer help: ["If you would like some help, just say, help.", "I can help you. Just say, help."]
  offer easier next time: ["Next time I can help you. Just say, make it easier.", "In the next game, say, make it easier, and I'll help."]
  offer help next time: Next time I can help you. Just say, help.

  joke:
    - A firefly's favourite game is hide and glow seek!
    - A snail had a ride on a tortoise, and shouted, slow down!
    - The snowman's favourite breakfast is frosted snowflakes!
    - The goblin ate a candle. He only wanted a light snack!
    - A duck's favourite time to get up is the quack of dawn!
    - Fish are so clever because they swim in schools!
    - The fairy got top marks at school. She was good at spelling!
    - A sleeping dinosaur is called a dino snore!
  real:
    - I'm not a person. I'm a computer that knows how to play games.
    - I'm only a computer with a voice. There is nobody inside.
  speaker name: ["I'm just the speaker. I look after the game.", "You can call me speaker."]
  cannot see: ["I can't see, because I have no eyes. I can only listen.", "I have no eyes, so show someone at the table."]
  about speaker:
    - I'm a computer, so I have no body and no birthday. I just play games.
    - I'm only a computer. I live in this box, and I don't eat or sleep.
  favourite: ["I'm a computer, so I have no favourites. But games are what I do best.", "Computers don't really like things. You are good to play with, though."]
  cannot tell: ["I can't do that, because it wouldn't be fair. A guess is always fine.", "That would spoil the game, so I can't. It's fine to guess."]
  cannot do: ["Sorry, I can't, because I only know these games. Ask a grown-up.", "I can't do that, as games are all I know. A grown-up might."]
  why: ["Because that's how this game goes.", "That's one of the rules, and it's the same for everyone.", "It's how the game was made. It keeps it fair."]
  other question: ["I can't answer that one. I only know about our games.", "That's one for a grown-up. I only know games."]
  meaning: "{meaning}"
  not now: I can't tell you that while there is a secret.

  compliment: ["Thank you! That's kind.", "What a nice thing to say. Thank you!"]
  enjoying: ["Hooray! That's good to hear.", "I'm glad!"]
  rude: ["Oh dear. Let's use kind words.", "Well, I'm still happy to play."]
  greeting: [Hello!, Hello there!]
  thanks: ["You're welcome!", My pleasure!]
  age: ["That's a very good age for games!", "How big you are getting!"]
  chat: [I see., All right., "Oh, I see."]

  is your name: Is your name {name}?
  is that her name: Is one of you called {name}?
  is she joining: Is {name} joining us?
  whose name: Which of you is {name}? Say {names}.
  new name: Hello, {name}! I will call you that from now on.
  name unheard: Sorry, I can't make out that name. An animal's name will do for now.
  name unusable: Sorry, I can't use that name here. A grown-up can change it for you.
  ask later: Thank you for telling me. I'll ask which player in a moment.
  offer little one: Shall I make {player} a little one, with extra help?
  offer blind: Shall I play so that {player} doesn't need to see?
  offer deaf: Shall I play so that {player} doesn't need to hear?
  helped already: Thank you. I know, and I'm helping already.
