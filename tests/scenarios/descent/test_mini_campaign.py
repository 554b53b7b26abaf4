from tests.support import Play


def test_the_change_of_act_is_followed_by_a_whole_campaign_phase():
    game = Play("descent/mini-campaign")
    for _ in range(2):
        assert "Act I items" not in game.do("end", result="heroes").says
        game.do("next-quest").next()
    says = game.do("end", result="heroes").says
    assert says.index("all the Act I items") < says.index("Act II cards") < says.index("shop from 5")
