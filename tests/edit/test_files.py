import pytest

from puzzlepress.edit.files import ChangedError, read_text, save, save_all


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_saving_keeps_the_encoding(tmp_path, encoding, mark):
    path = tmp_path / "a.yaml"
    path.write_bytes(f"{mark}a: Å\r\n".encode(encoding))
    save(path, read_text(path), "a: Ö\r\n")
    assert path.read_bytes() == f"{mark}a: Ö\r\n".encode(encoding)


@pytest.mark.parametrize("old", ["mine", None])
def test_nothing_is_saved_if_one_file_has_changed(tmp_path, old):
    (tmp_path / "b.yaml").write_text("theirs")
    with pytest.raises(ChangedError):
        save_all({tmp_path / "a.yaml": (None, "new"), tmp_path / "b.yaml": (old, "new")})
    assert {path.name: path.read_text("utf-8") for path in tmp_path.iterdir()} == {
        "b.yaml": "theirs"
    }
