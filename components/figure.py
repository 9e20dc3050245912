"""What a unit's figure is made of. Field names are the keys of content files."""

from typing import Literal

Joint = Literal["trunk", "head", "main_arm", "off_arm", "left_leg", "right_leg", "left_wing", "right_wing", "tail"]
Gait = Literal["walk", "glide", "crawl", "fly"]
Strike = Literal["swing", "thrust", "claw", "bite", "shoot", "throw", "cast"]
