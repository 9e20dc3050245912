from tests.window.driver import QUICK

ENGLISH = QUICK | {"language": "en"}


def first(game, prefix):
    return next(id for id in game.controls if id.startswith(prefix))


def gold(game):
    return int(game.labels["gold"].split()[0])


def state(game):
    return game.labels, game.layout["controls"], game.pieces


def test_from_a_new_campaign_through_a_battle_a_level_a_shop_and_a_shrine_and_back_after_quitting(launch, tmp_path):
    road = 'road = ["battle", "shop", "shrine", "battle"]\nmeets = ["ditch"]'
    (tmp_path / "road.toml").write_text(f'mode = "campaign"\ngold = 300\n{road}')
    game = launch(
        "play", "campaign", "--scenario", tmp_path / "road.toml", "--seed", "1", size=(1000, 640), settings=ENGLISH
    )
    game.tap("difficulty:easy")
    assert "3 lost battles" in " ".join(game.labels.values())
    game.tap("begin")
    assert game.labels["opening_title"] == "The Burnt Marches"
    game.tap("back", "1b")
    assert game.labels["spoils"].startswith("Spoils: ")
    game.tap("travel", "e5", "c5", "fight")
    fighting = state(game)
    game.kill()
    game = launch(size=(1000, 640))
    assert state(game)[2] == fighting[2]
    game.tap("auto")
    assert game.labels["report_title"] == "VICTORY"
    assert "Level 2!" in game.labels.values()

    game.tap("proceed")
    assert (game.labels["report_title"], game.faults()) == ("Choose one reward", [])
    game.tap("reward:1", "reward:0", "proceed")
    if game.labels["dialog_title"] == "Who puts it on?":
        game.tap("later")
    assert game.labels["dialog_title"].endswith("reaches level 2")
    learnt = game.controls["choice:0"]["text"]
    x, y, across, down = next(it["rect"] for it in game.layout["words"] if it["text"] == "Perk")
    game.tap((x + across // 2, y + down // 2))
    assert (game.labels["meaning_title"], game.controls["choice:0"]["text"]) == ("Perk", learnt)
    game.tap("confirm")  # it only puts the meaning away
    assert ("meaning" in game.labels, game.labels["change:0"]) == (False, f"none → {learnt}")
    game.tap("confirm", "later", "back")
    game.tap(first(game, "member:"))
    assert game.controls["slot:3"]["text"] == learnt
    game.tap("promote")
    assert (game.labels["refusal"], game.controls["confirm"]["enabled"]) == ("Its level is too low.", False)

    for stop, ware, sign in ("2b", "gear:", "→"), ("3b", "passive:", "+ "):
        while "back" in game.controls:
            game.tap("back")
        game.tap(stop, stop)
        game.tap(first(game, ware))
        before, price = gold(game), int(game.controls["confirm"]["text"].split()[1])
        assert sign in game.labels["change:0"]
        assert game.faults() == []
        game.tap("confirm")
        assert gold(game) == before - price

    game.tap("back")
    left = state(game)
    game.tap("menu")
    game.tap_without_waiting("quit")
    assert game.process.wait(60) == 0
    assert state(launch(size=(1000, 640))) == left


def test_campaigns_are_kept_side_by_side(launch):
    game = launch("play", "campaign", size=(800, 600), settings=ENGLISH)
    game.tap("squad:coven", "begin", "back")
    coven = gold(game)
    game.tap("menu", "new:campaign", "start", "squad:gallows_band", "begin", "back")
    assert gold(game) != coven
    game.tap("menu", "runs:campaign")
    assert [game.controls[f"open:{index}"]["text"] for index in range(2)] == [
        "Campaign · The Gallows Band",
        "Campaign · The Coven",
    ]
    game.tap("open:1")
    game.kill()
    assert gold(launch(size=(800, 600))) == coven
