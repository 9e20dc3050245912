"""The stock content, and what players add to it."""

from collections import Counter
from pathlib import Path

import pytest
from msgspec.structs import asdict

from components.hex_battle.actions import Cast
from components.hex_battle.content import ROLES
from docs.reference import PAGE, reference
from game.cli import main
from game.content.campaign import stock_content
from game.content.catalogue_check import faults_of
from game.match.library import load_library, player_folder
from game.match.match import Match
from game.storage import saves
from systems.campaign.foes import posts_of

EXAMPLES = Path(__file__).parents[3] / "docs" / "examples"
UNIT = (EXAMPLES / "rat-catcher.toml").read_text("utf-8")
BATTLE = (EXAMPLES / "the-cellar.toml").read_text("utf-8")
CONTENT = stock_content()


def install(**files):
    player_folder().mkdir(parents=True)
    for name, text in files.items():
        (player_folder() / f"{name}.toml").write_text(text, "utf-8")
    return load_library()


def test_the_stock_catalogue_passes_its_own_checker():
    entries = [entry for section in asdict(CONTENT.catalogue).values() for entry in section.values()]
    assert [(entry.id, fault) for entry in entries for fault in faults_of(entry, CONTENT.catalogue)] == []


def test_each_role_has_three_tiers_and_each_promotion_is_a_gain():
    units = CONTENT.catalogue.units
    company = [kind for kind in units.values() if kind.faction == "company"]
    assert Counter((kind.role, kind.tier) for kind in company) == {
        (role, tier): 1 for role in ROLES for tier in (1, 2, 3)
    }
    for kind in (kind for kind in company if kind.promotes_to):
        assert units[kind.promotes_to].life > kind.life
        assert units[kind.promotes_to].damage > kind.damage


def test_the_lore_names_only_what_the_catalogue_has():
    lore, catalogue = CONTENT.lore, CONTENT.catalogue
    fights = [
        lore.last_battle,
        *(it for land in lore.regions.values() for it in (*land.battles.values(), *land.elites.values())),
    ]
    assert {it.kind for fight in fights for it in (*posts_of(fight), *fight.allies)} <= set(catalogue.units)
    assert {*lore.taught_abilities, *(it.ability for it in lore.gear.values() if it.ability)} <= set(
        catalogue.abilities
    )
    assert {*lore.taught_passives, *(name for it in lore.gear.values() for name in it.boost.passives)} <= set(
        catalogue.passives
    )


def test_the_manuals_reference_is_up_to_date():
    assert PAGE.read_text("utf-8") == reference(), "run: python -m docs.reference"


def test_the_documented_unit_plays_with_no_code_and_its_save_outlives_the_file(tmp_path):
    library = install(a_battle=BATTLE, z_unit=UNIT)
    assert library.problems == []
    entry = library.scenarios[-1]
    match = Match.new("hex", entry.scenario, content=entry.content)
    saves.save(match, tmp_path / "game.json")
    (player_folder() / "z_unit.toml").unlink()
    match = saves.load(tmp_path / "game.json")
    match.act("blue", Cast(1, "d4"))
    assert [it.name for unit in match.view("blue").units for it in unit.statuses] == ["rooted"]
    assert "rat_catcher" in library.content_for("campaign").catalogue.units


@pytest.mark.parametrize(
    ("clean", "wrong", "entry", "cause"),
    [
        ('["snare", "tumble"]', '["snaer"]', "units.rat_catcher.abilities", "did you mean 'snare'?"),
        ("cost = 2", "cost = 1", "abilities.snare.cost", "deals damage must cost 2 or more"),
        ('passives = ["venom"]', "passives = []", "units.rat_catcher.passives", "at least one passive"),
        ("tier = 1", "tier = 3", "units.rat_catcher.abilities", "an ability of its own"),
        ("[units.rat_catcher]", "[units.poacher]", "units.poacher", "is taken"),
        ('"skirmisher"', '"skirmishr"', "units.rat_catcher.role", "did you mean 'skirmisher'?"),
    ],
)
def test_bad_content_is_left_out_with_its_file_entry_and_cause_and_so_is_what_needs_it(clean, wrong, entry, cause):
    library = install(unit=UNIT.replace(clean, wrong), battle=BATTLE)
    first, second = library.problems
    assert (first.file.name, first.entry, bool(first.line)) == ("unit.toml", entry, True)
    assert cause in first.cause
    assert "unknown kind 'rat_catcher'" in second.cause
    assert all(one.stock for one in library.scenarios)


def test_check_takes_the_examples_together_and_names_a_fault(capsys, tmp_path):
    assert main(["check", *map(str, EXAMPLES.glob("*.toml"))]) == 0
    (tmp_path / "cut.json").write_bytes(saves.encode(Match.new("hex"))[:-9])
    (tmp_path / "the-cellar.toml").write_text(BATTLE, "utf-8")
    assert main(["check", *(str(tmp_path / name) for name in ("the-cellar.toml", "cut.json", "none.toml"))]) == 1
    scenario, save, missing = capsys.readouterr().err.splitlines()
    assert "the-cellar.toml:" in scenario
    assert "unknown kind 'rat_catcher'" in scenario
    assert "cut.json: the save is damaged" in save
    assert "none.toml: it cannot be read" in missing


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"scarf"', '"scraf"', "unknown part 'scraf'; did you mean 'scarf'?"),
        ("tunic:hide", "tunic:hyde", "unknown paint 'hyde'; did you mean 'hide'?"),
        ("#5a4a68", "#5a4a", "a colour is # and six hexadecimal digits, not '#5a4a'"),
        ('"scarf"', '"huge"', "'small' and 'huge' are both builds; keep one of them"),
        ('figure = ["small",', 'figure = ["small"] #', "a build gives only proportions"),
        ('"scarf"', ", ".join(['"scarf"'] * 16), "it may have 24 items at most, not 25"),
    ],
)
def test_a_faulty_figure_is_refused_with_its_line_and_cause(old, new, cause):
    (problem,) = install(unit=UNIT.replace(old, new)).problems
    assert cause in problem.cause
    assert UNIT.splitlines()[problem.line - 1].startswith("figure")


def test_a_players_unit_carries_its_figure_in_any_letter_case():
    library = install(a_battle=BATTLE, z_unit=UNIT.replace("cap:#5a4a68", "Cap:#5A4A68"))
    entry = library.scenarios[-1]
    units = Match.new("hex", entry.scenario, content=entry.content).view("blue").units
    assert next(it for it in units if it.profile.kind == "rat_catcher").profile.figure[2] == "cap:#5a4a68"
