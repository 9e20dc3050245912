"""Playing a friend on another machine: the messages, the invite, the server and its client."""
