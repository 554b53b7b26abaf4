"""What `gm-assistant import` plays, and what every `.toml` quest in a folder is played as."""

from gm_assistant.api.heroquest import WRITTEN_QUEST

quest = WRITTEN_QUEST
