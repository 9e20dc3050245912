"""The chronicle: past runs, their dead, and what they have opened."""
