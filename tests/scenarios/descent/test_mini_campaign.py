from tests.support import Play


def after(*winners):
    game = Play("descent/mini-campaign", heroes=2)
    for winner in winners[:-1]:
        game.do("end", result=winner).do("next-quest").next()
    return game.do("end", result=winners[-1])


def test_the_change_of_act_is_followed_by_a_whole_campaign_phase():
    assert "Every Act I card" not in after("heroes", "heroes").says
    says = after("heroes", "heroes", "heroes").says
    assert "Every Act I card that is left is on sale. Press o for the shop's 5 Act II cards." in says


def test_nothing_is_on_sale_after_the_finale():
    game = after("heroes", "heroes", "overlord", "overlord")
    assert "The campaign is over, and goes to the overlord." in game.says
    assert not {"open-shop", "buy-item", "buy-with-xp"} & game.offered


def test_the_results_follow_a_corrected_winner():
    game = after("heroes").set("campaign.ghost-town", "overlord")
    assert game["campaign.results"] == "Ghost Town: the overlord wins"
