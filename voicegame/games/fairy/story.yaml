# One chapter for each game, together or in the contest. docs/adding-a-game.md explains the format.
# No line may hold the name of a picture. Each ending must suit a win and a loss alike.
starting over: Our story starts over.

chapters:
  - title: The Empty Book
    picture: book
    opening: ["Fairy {fairy} opens her bedtime book, and the pictures are gone!", Grub the goblin took them. Can you make new ones?]
    middles:
      - One of your pictures floats into the book, and makes itself comfortable.
      - Who is that, peeping round the curtain? Somebody with pointy ears.
    ending:
      - Your pictures fill the book again, right to the last page.
      - Grub only took the old ones because nobody ever reads to him. So {fairy} moves up, and makes room.
    next time: Next time, somebody very small will knock at the door.

  - title: The Tiny Dragon
    picture: dragon
    opening: ["On the doorstep sits Ember, a dragon as small as a teacup.", She is too shy to speak. Try talking in pictures!]
    middles:
      - Ember peeps out from under one wing. She liked that one.
      - Puff! Ember is drawing something too, in smoke.
    ending:
      - Ember loves your pictures, and makes one back. It shows you, with her right beside you.
      - That means, may I stay? And of course she may.
    next time: Next time, there is a ball at the palace, and somebody has nothing to wear.

  - title: The Plain Dress
    picture: dress
    opening: ["Grub has washed Fairy {fairy}'s party dress.", He washed the pattern right off! Can you draw another?]
    middles:
      - Your pictures settle on the skirt, all the way round the hem.
      - Now for the sleeves. Grub holds the pins, and says ouch.
    ending:
      - Nobody at the ball has ever seen such a dress. Your pictures dance whenever {fairy} twirls.
      - There is even one left over, for Grub's vest.
    next time: Next time, we will meet the Fairy Queen. She has not smiled since Tuesday.

  - title: The Queen's Smile
    picture: crown
    opening: [The Fairy Queen has lost her smile., It isn't under the bed. Perhaps your pictures can find it.]
    middles:
      - The Queen looks at your picture. One eyebrow goes up.
      - Her mouth is wiggling at the corner. Keep going!
    ending:
      - The Queen tries to copy your drawings, and hers all look like potatoes. She laughs until her crown slips.
      - All she needed was somebody to play with.
    next time: Next time, Ember gets the hiccups. And dragon hiccups are rather warm.

  - title: Ember's Hiccups
    picture: toast
    opening: [Hic! Ember the dragon has hiccups., Every hiccup toasts something. Give her some pictures to think about!]
    middles:
      - Hic! That was the bread. Well, everyone likes toast.
      - Ember is guessing so hard that she has missed a hiccup.
    ending:
      - Listen. Not one hic! Your pictures kept Ember so busy that she forgot all about them.
      - And there is hot toast for everybody, with butter.
    next time: Next time, Grub has a secret. He is keeping it in his cheek.

  - title: The Wobbly Tooth
    picture: tooth
    opening: ["Grub has a wobbly tooth, and he is worried.", Will you keep him company with some pictures?]
    middles:
      - Wibble, wobble. Grub is watching you, with his mouth wide open.
      - Grub giggles at that picture. The tooth giggles too.
    ending:
      - Grub cheers so loudly for your last picture that, plink, out it drops. It didn't hurt a bit!
      - Now he can whistle through the gap. He whistles all night.
    next time: Next time, we must be very quiet. Somebody very large can't sleep.

  - title: The Sleepless Giant
    picture: pillow
    opening: [Big Humphrey the giant has run out of dreams., "He tosses and turns, and the cups rattle. Draw him some!"]
    middles:
      - Ember carries your picture up his sleeve, and tucks it behind his ear.
      - What a wind! No, that was only Humphrey, yawning.
    ending:
      - Your pictures tiptoe into Humphrey's head, and join up into one long, lovely dream.
      - The cups stop rattling. Even his snores are smiling.
    next time: Next time, Fairy {fairy} reaches for her wand, and finds a carrot.

  - title: The Borrowed Wand
    picture: wand
    opening: ["Grub borrowed Fairy {fairy}'s wand, and sat on it.", All the magic has leaked out. Your pictures can fill it up!]
    middles:
      - Fizz! The wand gives one small spark.
      - Grub is trying to say something. It begins with sss.
    ending:
      - Your pictures have filled the wand, right to the tip. It is a little bent, but it works.
      - Sorry, says Grub, at last. And {fairy} says that was the best magic word.
    next time: Next time, look out of the window. Where has everything gone?

  - title: The Thick Fog
    picture: fog
    opening: [Fog has rubbed out the whole of Fairyland!, You will have to draw it back in.]
    middles:
      - There is the path again. And there are Humphrey's knees.
      - The fog is getting thinner. Ember blows on it, to help.
    ending:
      - You have drawn Fairyland back again. Some things are not quite where they were.
      - The Queen looks all around. She says that she likes it better your way.
    next time: Next time, Ember wants to try something new. It is what her wings are for.

  - title: Ember Flies High
    picture: wings
    opening: [Ember has never flown higher than a chair., "Hang your pictures in the air, so that she can hop between them."]
    middles:
      - Flap, flap, hop. Ember lands on your picture, and has a rest.
      - Grub runs along underneath with a cushion, just in case.
    ending:
      - Ember hops from your last picture, and keeps on going. She is flying, higher than Humphrey!
      - Then down she comes, because the best part is telling you about it.
    next time: Next time, Grub is very quiet. That isn't like him at all.

  - title: Grub's Birthday
    picture: present
    opening: [Grub has never had a birthday party., Shh! Let's make him one. Your pictures can be the presents.]
    middles:
      - Fairy {fairy} wraps up your picture. It wriggles a bit.
      - Here comes Grub! Quick, hide Humphrey behind the sofa.
    ending:
      - Surprise! Grub opens every picture that you made, and wears the ribbons on his ears.
      - He didn't even have to pinch them. They were his all along.
    next time: Next time, Fairy {fairy} has a tickle in her nose.

  - title: The Fairy's Cold
    picture: teacup
    opening: ["Atishoo! Fairy {fairy} must stay in bed, and she is bored.", Will you put on a picture show?]
    middles:
      - Ember warms the tea. Grub brings a hanky, only slightly used.
      - Fairy {fairy} sits up, to see you better. Her wings are perking up.
    ending:
      - Your show was better than any medicine. Fairy {fairy} claps and claps, and then she snuggles down.
      - She looks after everybody. Tonight, you looked after her.
    next time: Next time, Grub packs a suitcase. Where can he be going?

  - title: Grub Goes to School
    picture: satchel
    opening: ["It's Grub's first day at fairy school, and his tummy feels fizzy.", Show him how the drawing lesson goes.]
    middles:
      - Grub sees that a guess can be wrong, and nothing bad happens.
      - Grub has stopped chewing his pencil. He is nearly ready.
    ending:
      - Grub watched you have a go, so he has a go too. He draws a very good wiggle.
      - He can hardly wait for tomorrow.
    next time: Next time, we open the bedtime book again. There is one page that we missed.

  - title: The Last Page
    picture: quilt
    opening: ["Everyone has come for a sleepover, but there is no blanket big enough.", Your pictures could make a quilt!]
    middles:
      - Fairy {fairy} stitches your pictures together. That covers Ember and Grub.
      - Now it covers the Queen, and most of Humphrey.
    ending:
      - Your quilt reaches all the way to Humphrey's toes. Fairy {fairy} turns to the last page of her book.
      - And who is on it? You are.
    next time: That was our last chapter. Next time, we will tell them all again, from the start.
