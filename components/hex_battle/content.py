"""What the catalogue is made of. Field names are the keys of content files."""

from typing import Annotated, Final, Literal, get_args

from msgspec import Meta, Struct

from components.figure import Figure

DamageType = Literal["physical", "hermetic", "fire", "cold", "poison"]
Style = Literal["melee", "hybrid", "ranged"]
Ground = Literal["ruins", "forest", "marsh", "frost", "ash"]
Role = Literal["tank", "bruiser", "skirmisher", "assassin", "support", "specialist"]
StatusName = Literal[
    "burning",
    "poisoned",
    "regenerating",
    "chilled",
    "hasted",
    "stunned",
    "exhausted",
    "rooted",
    "taunted",
    "hidden",
    "shielded",
    "evasive",
    "inspired",
    "weakened",
    "fortified",
    "exposed",
    "defending",
    "poised",
]
Trait = Literal[
    "brawler",
    "pierce",
    "life_steal",
    "no_retaliation",
    "tireless",
    "steadfast",
    "block",
    "evasion",
    "ambush",
    "executioner",
    "venom",
    "regeneration",
    "charge_on_kill",
    "charge_on_attacks",
    "slips_by",
    "relentless",
    "unbowed",
    "avenger",
    "last_rites",
    "dying_curse",
    "stunning_push",
    "cruelty",
    "desperate",
    "true_aim",
    "searing",
    "first_cut",
    "pinning",
    "cull",
    "pincer",
    "battering",
    "first_strike",
    "repel",
    "watchful",
    "return_fire",
    "momentum",
    "feast",
    "contagion",
    "pyre",
    "grave_call",
    "restless",
    "undying",
    "fire_fed",
    "warding",
    "toast",
    "last_charge",
    "short_sight",
    "slumber",
]
TileLook = Literal[
    "rough", "cover", "high", "water", "pit", "fire", "poison", "bridge", "road", "gate", "bones", "flood",
    "wall", "house", "tent", "tree", "pillar", "grave", "altar", "throne", "gallows",
    "mill", "wagon", "boat", "well", "statue", "tower", "palisade", "dead_tree", "cage", "chapel",
]  # fmt: skip

ROLES: Final[tuple[Role, ...]] = get_args(Role)
DAMAGE_TYPES: Final[tuple[DamageType, ...]] = get_args(DamageType)
HARMFUL: Final[tuple[StatusName, ...]] = (
    "burning",
    "poisoned",
    "chilled",
    "stunned",
    "rooted",
    "taunted",
    "weakened",
    "exposed",
)
ITEM_SLOT: Final = 4
COUNTED: Final[tuple[Trait, ...]] = ("undying", "grave_call", "restless")
"""These work only so many times in a battle, for a whole side together."""
RISEN, PYRE = "bone_hound", "fire"
"""The kind that `grave_call` and `restless` raise, and the tile that `pyre` leaves."""

Name = Annotated[str, Meta(min_length=1, max_length=60)]
Id = Annotated[str, Meta(min_length=1, max_length=60, extra={"caseless": True})]
"""The key of an entry of the catalogue, in lower case."""
Description = Annotated[str, Meta(max_length=400)]
Positive = Annotated[int, Meta(ge=1, le=1_000_000)]
Amount = Annotated[int, Meta(ge=0, le=1_000_000)]
Skill = Annotated[int, Meta(ge=0, le=1000)]
Initiative = Annotated[int, Meta(ge=-1000, le=1000)]
Speed = Annotated[int, Meta(ge=1, le=100)]
Percent = Annotated[int, Meta(ge=0, le=100)]
Turns = Annotated[int, Meta(ge=1, le=9)]
ChargeCount = Annotated[int, Meta(ge=0, le=9)]
Weight = Annotated[int, Meta(ge=0, le=1000)]
Resistances = dict[DamageType, Annotated[int, Meta(ge=-100, le=100)]]
Equipped = Annotated[tuple[Id, ...], Meta(max_length=3)]
Names = Annotated[tuple[Id, ...], Meta(max_length=20)]


class Effect(Struct, frozen=True, kw_only=True, tag_field="effect", forbid_unknown_fields=True):
    on: Literal["targets", "self"] = "targets"


class Harm(Effect, tag="damage", frozen=True):
    efficiency: Annotated[int, Meta(ge=1, le=1000)]
    """In percent of the user's `damage`."""
    damage_type: DamageType | None = None
    """The user's own, if none is given."""
    pierce: bool = False
    drain: Percent = 0
    """The share of the life taken that the user gains."""


class Heal(Effect, tag="heal", frozen=True):
    amount: Positive


class Mend(Effect, tag="mend", frozen=True):
    amount: Positive


class Inflict(Effect, tag="status", frozen=True):
    status: StatusName
    turns: Turns = 1
    amount: Amount = 0


class Push(Effect, tag="push", frozen=True):
    hexes: Annotated[int, Meta(ge=1, le=9)] = 1
    pull: bool = False


class Dash(Effect, tag="dash", frozen=True):
    """The user leaps to the chosen hex, or to the side of the chosen unit."""


class Summon(Effect, tag="summon", frozen=True):
    kind: Id


class Taunt(Effect, tag="taunt", frozen=True):
    turns: Turns = 1


class Stealth(Effect, tag="stealth", frozen=True):
    turns: Turns = 2


class Cleanse(Effect, tag="cleanse", frozen=True):
    """Ends every harmful status."""


class Recharge(Effect, tag="charge", frozen=True):
    amount: Annotated[int, Meta(ge=1, le=9)] = 1


class Leave(Effect, tag="leave", frozen=True):
    """Lays ground that hurts over the ability's area. It does nothing under the classic rules."""

    tile: Id
    rounds: Turns = 2
    """How many rounds it lies after the present one."""


UnitEffect = Harm | Heal | Mend | Inflict | Push | Taunt | Stealth | Cleanse | Recharge
"""These act on each unit caught; the others act once, on a hex."""
AnyEffect = Harm | Heal | Mend | Inflict | Push | Dash | Summon | Taunt | Stealth | Cleanse | Recharge | Leave
Effects = Annotated[tuple[AnyEffect, ...], Meta(min_length=1, max_length=8)]


class Entry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    id: str = ""
    """Its key in the catalogue."""
    title: Name
    description: Description = ""


class Ability(Entry, frozen=True, kw_only=True):
    cost: Annotated[int, Meta(ge=1, le=9)]
    effects: Effects
    target: Literal["self", "enemy", "ally", "hex", "area"] = "self"
    """`self` needs no choice; `hex` is an empty hex; `area` is any hex."""
    range: Annotated[int, Meta(ge=1, le=50)] = 1
    radius: Annotated[int, Meta(ge=0, le=9)] = 0
    affects: Literal["all", "enemies", "allies"] = "all"
    """Whom the radius catches."""
    life_cost: Amount = 0
    exhausts: bool = False
    """It costs the user's next turn."""
    below: Percent = 0
    """If not 0, the target's life must be below this share."""
    unique: bool = False
    """It belongs to one kind, and is taught to no other."""
    announced: bool = False
    """It marks its hexes now, and lands as its user's next turn starts. Under the classic rules it lands at once."""
    version_of: Id | None = None
    """The ability that it is a version of. No unit holds two versions of one."""

    @property
    def family(self) -> str:
        return self.version_of or self.id


class Tile(Entry, frozen=True, kw_only=True):
    """A kind of ground. Its description may hold `{cost}`, `{cover}`, `{height}` and `{harm}`."""

    letter: Annotated[str, Meta(min_length=1)]
    """What stands for it in a scenario's `terrain`."""
    look: TileLook
    walkable: bool = True
    cost: Annotated[int, Meta(ge=1, le=9)] = 1
    """The steps that it takes to enter."""
    cover: Percent = 0
    """Taken off whatever hits a unit on it from beyond the next hex."""
    height: Percent = 0
    """An attack gains the difference in height downhill, and loses it uphill."""
    harm: Amount = 0
    """Dealt to whoever enters it, or starts a turn on it."""
    damage_type: DamageType = "physical"


class FieldPlan(Entry, frozen=True, kw_only=True):
    """A family of fields for quick battles."""

    grounds: tuple[Ground, ...]
    """The looks that it may have."""
    rows: tuple[str, ...]
    """Blue's half as rows of letters, from the middle down. What is left out is open ground."""
    chance: str = "."
    """The letters that a `?` in the rows may become."""


class Passive(Entry, frozen=True, kw_only=True):
    """Its description may hold `{amount}`."""

    trait: Trait
    amount: Skill = 0


class Item(Entry, frozen=True, kw_only=True):
    """A potion: drinking it is a unit's action."""

    effects: Effects
    price: Amount = 0


class Temperament(Entry, frozen=True, kw_only=True):
    """How much the AI minds each thing, in percent of the usual."""

    aggression: Weight = 100
    finishing: Weight = 100
    caution: Weight = 100
    cohesion: Weight = 100
    protection: Weight = 100
    vengeance: Weight = 0


class Kind(Entry, frozen=True, kw_only=True):
    role: Role
    tier: Annotated[int, Meta(ge=1, le=3)] = 1
    faction: Id = "company"
    """`company` kinds can be hired; `summoned` ones only come by an ability; the rest are enemies."""
    leader: bool = False
    cost: Positive
    promotes_to: Id | None = None
    life: Positive
    armor: Amount = 0
    damage: Positive
    damage_type: DamageType = "physical"
    attack: Skill
    defense: Skill
    speed: Speed
    initiative: Initiative
    style: Style
    resist: Resistances = {}
    charges: ChargeCount = 3
    abilities: Equipped
    learns: Names = ()
    """What it may learn beyond the abilities that it starts with."""
    passives: Names
    temperament: Id = "steady"
    figure: Figure = ()
    """Without one, it looks like others of its role and style."""


class Catalogue(Struct, frozen=True):
    units: dict[Id, Kind] = {}
    abilities: dict[Id, Ability] = {}
    passives: dict[Id, Passive] = {}
    items: dict[Id, Item] = {}
    temperaments: dict[Id, Temperament] = {}
    tiles: dict[Id, Tile] = {}
    fields: dict[Id, FieldPlan] = {}
