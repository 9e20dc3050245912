"""What abilities, hits and statuses look like."""
