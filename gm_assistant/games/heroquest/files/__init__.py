"""Quests as files: our own TOML, HeroScribe's XML and hQuestBuilder's JSON."""
