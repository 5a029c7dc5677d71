import pytest

from companion.core.errors import CompanionError
from companion.files.paths import bundled


def test_a_missing_model_is_named_with_the_next_step():
    with pytest.raises(CompanionError, match=r"lost\.gguf is missing\. Install companion again"):
        bundled("gguf/lost.gguf")
