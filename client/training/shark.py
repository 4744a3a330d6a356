"""A run of the Shark's training."""

from functools import partial

from president_client.bots._brain.network import Network
from president_client.bots._brain.weights import save_stacks

from .learning import WARM_PACE, Learner, new_model
from .rows import joined
from .runs import Run
from .selfplay import play


def train(run: Run) -> None:
    model = new_model(run.luck(run.rounds))
    if run.start:
        model = model._replace(policy=Network.load(run.start))
    first, model, states = run.kept("model") or (0, model, ())
    learner = Learner(model, WARM_PACE if run.start else 1)
    for descent, state in zip(learner.descents, states, strict=False):
        descent.optimiser.load_state_dict(state)

    for number, parts in run.play(first, partial(play, model)):
        played = joined(parts)
        learner.learn(played, number / run.rounds, run.luck(number))
        states = [descent.optimiser.state_dict() for descent in learner.descents]
        run.keep("model", (number + 1, model, states))
        if played.sparred.size:
            print(f"Place beside other bots {played.sparred.mean():.3f}.", end=" ")
    save_stacks(run.out, model.policy._asdict())
