import pytest

from tests.support.terminal import environment


@pytest.fixture
async def run(tmp_path):
    """Start `president` in a `Terminal` or `Piped`, as one user whose home is new."""
    commands = []

    async def start(kind, *arguments, env=(), **options):
        env = environment(tmp_path / "home", **dict(env))
        commands.append(await kind.start(*arguments, env=env, **options))
        return commands[-1]

    yield start
    for command in commands:
        await command.kill()
