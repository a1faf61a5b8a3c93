"""The states of the dialogue, and every way from one to another. docs/machines.md draws them."""

from voicegame.engine.rulebook import ANY, move

ASKING = "asking"  # the scene's question is open
WAITING = "waiting"  # it still is, but she has said "wait"
CONFIRMING = "confirming"  # a yes or no of the engine's own is in front of it
WAITING_TO_CONFIRM = "waiting_to_confirm"
PAUSED = "paused"
CONFIRMING_IN_PAUSE = "confirming_in_pause"  # as after "stop the game"
FINISHED = "finished"

TRANSITIONS = [
    move("ask", ANY, ASKING),
    move("wait", ASKING, WAITING),
    move("stop_waiting", WAITING, ASKING),
    move("confirm", ASKING, CONFIRMING),
    move("confirm", CONFIRMING, CONFIRMING),
    move("wait", CONFIRMING, WAITING_TO_CONFIRM),
    move("stop_waiting", WAITING_TO_CONFIRM, CONFIRMING),
    move("dismiss", CONFIRMING, ASKING),
    move("pause", ANY, PAUSED),
    move("confirm", PAUSED, CONFIRMING_IN_PAUSE),
    move("confirm", CONFIRMING_IN_PAUSE, CONFIRMING_IN_PAUSE),
    move("dismiss", CONFIRMING_IN_PAUSE, PAUSED),
    move("finish", ANY, FINISHED),
]
