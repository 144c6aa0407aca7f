import subprocess
import sys

import pytest

from tools import checks


@pytest.mark.parametrize(("linter", "tests"), [(1, 0), (0, 1), (1, 1)])
def test_a_linter_or_a_test_fails_the_command(linter, tests, monkeypatch, capsys):
    program = f"print('a finding'); raise SystemExit({linter})"
    monkeypatch.setattr(checks, "_LINTERS", [[sys.executable, "-c", program]])
    monkeypatch.setattr(checks, "_test", lambda *_: subprocess.CompletedProcess([], tests))
    with pytest.raises(subprocess.CalledProcessError):
        checks.check([], [])
    assert ("a finding" in capsys.readouterr().out) == bool(linter)
