"""What is on this machine: the saves, the user's own quests and the kept maps. Every front end goes through it."""
