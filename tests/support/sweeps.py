"""Cases that wait for `--sweeps`, because another case of the same test covers the feature."""

import pytest


def swept(cases, *, but=()):
    """For `parametrize`: these cases, all `but` a few of which need the flag."""
    assert all(case in cases for case in but), "there is no such case"
    return [
        pytest.param(
            *(case if isinstance(case, tuple) else [case]),
            marks=() if case in but else pytest.mark.sweep,
        )
        for case in cases
    ]
