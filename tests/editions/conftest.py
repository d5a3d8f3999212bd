import pytest

from tests.editions.keeping import Keeper


@pytest.fixture
def keeper(tmp_path):
    return Keeper(tmp_path)
