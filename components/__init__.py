"""Data without logic: what entities are made of, and the messages that go in and out of a world."""
