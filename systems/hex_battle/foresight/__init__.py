"""What the enemies could do next: threats, an enemy's reach, and the search behind both."""
