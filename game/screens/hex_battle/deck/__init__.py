"""Units, abilities, potions and passives as cards."""
