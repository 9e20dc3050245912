"""How a battle comes to start: from a scenario, or as a quick battle."""
