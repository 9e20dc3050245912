"""Start-up, the frame loop, and the table of screens: the one place that knows them all."""

# First, since some of its settings count only if they come before Ursina is imported.
import game.scene.engine  # noqa: F401
