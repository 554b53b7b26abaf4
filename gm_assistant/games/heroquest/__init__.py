"""HeroQuest with Against the Ogre Horde (2024)."""
