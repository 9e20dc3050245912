import json
import subprocess

engine = subprocess.Popen(["hexfall", "engine"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8")


def ask(cmd, **fields):
    print(json.dumps({"cmd": cmd, **fields}), file=engine.stdin, flush=True)
    reply = json.loads(engine.stdout.readline())
    assert reply["ok"], reply["error"]
    return reply


ask("new", mode="skirmish", seats={"red": "classic"})
while not (view := ask("view", side="blue")["view"])["result"]:
    hp = {unit["at"]: unit["hp"] for unit in view["units"]}
    attacks = [action for action in ask("legal", side="blue")["actions"] if action["do"] == "attack"]
    ask("act", side="blue", action=min(attacks, key=lambda attack: hp[attack["to"]], default={"do": "end_turn"}))
print(view["result"]["winner"], "wins in round", view["round"])
engine.communicate()
