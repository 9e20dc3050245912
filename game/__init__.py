"""Everything around the rules: matches, files, the command line and the window."""

VERSION = "1.1.0"
