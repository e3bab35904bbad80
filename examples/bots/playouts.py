"""A bot for any game: it tries each pick in a few imagined worlds, and plays them out at random."""
import json
import sys

WORLDS = 8


def ask(**request):
    print(json.dumps(request), flush=True)
    return json.loads(sys.stdin.buffer.readline())


def choose(seat, actions):
    points = dict.fromkeys(actions, 0)
    for _ in range(WORLDS):
        world = ask(type="imagine")["world"]
        for action in points:
            after = ask(type="try", world=world, picks=[action])["world"]
            winners = ask(type="playout", world=after)["winners"]
            points[action] += 2 if seat in winners else 0 if winners else 1
    return max(points, key=points.get)


for line in sys.stdin.buffer:
    message = json.loads(line)
    if message["type"] == "start":
        seat = message["seat"]
    elif message["type"] == "choose":
        action = choose(seat, message["actions"])
        print(json.dumps({"type": "pick", "action": action}), flush=True)
