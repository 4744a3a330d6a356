from president_client import Bot
from president_protocol.cards import by_rank


class Tidy(Bot):
    """Plays whole sets when it can, and saves 2s and jokers for its last seven cards."""

    def play(self, view, ask, history):
        held = by_rank(view.hand)
        plain = [play for play in ask.plays if play.rank not in "2X"]
        whole = [play for play in plain if play.count == len(held[play.rank])]
        if plain:
            return (whole or plain)[0]
        ready = len(view.hand) <= 7 or not ask.can_pass
        return ask.plays[0] if ask.plays and ready else None
