"""What a unit's figure is made of."""

from typing import Annotated, Literal

from msgspec import Meta

Joint = Literal["trunk", "head", "main_arm", "off_arm", "left_leg", "right_leg", "left_wing", "right_wing", "tail"]
Gait = Literal["walk", "glide", "crawl", "fly"]
Strike = Literal["swing", "thrust", "claw", "bite", "shoot", "throw", "cast"]
Remains = Literal["blood", "arms", "bones", "ash", "ichor"]

Figure = Annotated[
    tuple[Annotated[str, Meta(min_length=1, max_length=60, extra={"caseless": True})], ...], Meta(max_length=24)
]
"""The names of its parts. Each may end in a paint or a colour: `hood`, `hood:moss`, `hood:#446633`."""
