"""Public data, downloaded once and cached."""

from pathlib import Path
from typing import Literal

SQUAD_URL = "https://rajpurkar.github.io/SQuAD-explorer/dataset/"
SQUAD_SHA256 = {
    "train-v1.1.json": "3527663986b8295af4f7fcdff1ba1ff3f72d07d61a20f487cb238a6ef92fd955",
    "dev-v1.1.json": "95aa6a52d5d6a735563366753ca50492a658031da74f301ac5238b03966972c9",
    "train-v2.0.json": "68dcfbb971bd3e96d5b46c7177b16c1a4e7d4bdef19fb204502738552dede002",
    "dev-v2.0.json": "80a5225e94905956a6446d296ca1093975c4d3b3260f1d6c8f68bc2ab77182d8",
}
SQUAD_VERSIONS = {"squad": "v1.1", "squad_v2": "v2.0"}
GLOVE_NAME = "glove.840B.300d"
GLOVE_URL = f"https://nlp.stanford.edu/data/{GLOVE_NAME}.zip"
GLOVE_SHA256 = "c06db255e65095393609f19a4cfca20bf3a71e20cc53e892aafa490347e3849f"

Split = Literal["train", "dev"]


def download_squad(name: str, split: Split) -> Path:
    """Returns the official file for a name in `SQUAD_VERSIONS`."""
    file_name = f"{split}-{SQUAD_VERSIONS[name]}.json"
    return _download_file(SQUAD_URL + file_name, SQUAD_SHA256[file_name])


def download_glove() -> Path:
    """Returns the 2 GB zip archive of GloVe's 840B vectors (Pennington et al. 2014, PDDL)."""
    return _download_file(GLOVE_URL, GLOVE_SHA256)


def _download_file(url: str, sha256: str) -> Path:
    """Downloads `url` unless the cache has a copy with the checksum `sha256`."""
    import pooch

    cache = pooch.os_cache("keras_qa")
    try:
        return Path(pooch.retrieve(url, sha256, Path(url).name, cache, progressbar=True))
    except OSError as error:
        raise OSError(f"Could not download {url}: {error}") from None
