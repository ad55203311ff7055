from datetime import date

import pytest

from puzzlepress import pipeline
from tests.support import START, make_site


@pytest.fixture
def check(tmp_path):
    """Checks a site in this process, for the tests with many cases. Leaves out `running-out`."""

    def check(levels=None, **site):
        checked = pipeline.check(
            make_site(tmp_path, levels=levels, **site), date.fromisoformat(START)
        )
        check.site = checked.site
        return [found for found in checked.report if found.rule != "running-out"]

    return check
