"""The screens that tell the run as a story: openings, events and the ending."""
