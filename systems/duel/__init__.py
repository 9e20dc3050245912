"""The Fog Duel: secret orders that resolve together, under fog. Its design is that of Penumbra (Lithographic)."""
