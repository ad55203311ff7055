"""Get latest and Send for publishing, against a bare repository in the test's own folder."""

from datetime import date

import pytest

from puzzlepress import git as runner
from puzzlepress import pipeline
from puzzlepress.edit.fields import LevelFields
from puzzlepress.edit.levels import append_levels
from puzzlepress.studio import publishing
from puzzlepress.studio.clone import Clone
from puzzlepress.studio.setbacks import PublishingError
from tests.studio.repositories import git, isolate_git, share
from tests.support import level, make_site, snapshot, write

TODAY = date(2027, 1, 1)
LEVELS, LOCK = "content/levels/all.yaml", "content/schedule.lock"


@pytest.fixture(autouse=True)
def own_git(tmp_path, monkeypatch):
    isolate_git(tmp_path, monkeypatch)


@pytest.fixture
def clones(tmp_path):
    """The editor's clone, a colleague's, and the copy that they share."""
    mine = tmp_path / "my [site] å"
    pipeline.build(make_site(mine), tmp_path / "dist", TODAY)
    write(mine / "README.md", "About\n")
    return mine, *share(mine)


def get_latest(folder, **options):
    content = folder / "content"
    return publishing.get_latest(Clone.holding(content), pipeline.check(content, TODAY), **options)


def send(folder, note="More levels"):
    content = folder / "content"
    return publishing.send(Clone.holding(content), pipeline.check(content, TODAY), note)


def change(file, old, new):
    assert old in file.read_text("utf-8")
    write(file, file.read_text("utf-8").replace(old, new))


def add(file, new):
    text = file.read_text("utf-8") if file.exists() else ""
    write(file, append_levels(text, [LevelFields.from_data(new)]))


def push(folder):
    git(folder, "add", "-A")
    git(folder, "commit", "-m", "Their work")
    git(folder, "push")


def state(folder):
    files = {name: data for name, data in snapshot(folder).items() if not name.startswith(".git/")}
    asked = (
        "rev-parse HEAD",
        "ls-files --stage",
        "status --porcelain",
        "worktree list",
        "stash list",
    )
    return files, [git(folder, *words.split()) for words in asked]


def refused(action, folder):
    before = state(folder)
    with pytest.raises(PublishingError) as caught:
        action(folder)
    assert state(folder) == before
    return caught.value


def themes(folder):
    checked = pipeline.check(folder / "content", TODAY)
    assert not checked.report.fails()
    return {level.id: level.theme for level in checked.site.games[0].levels if level.id > 6}


def test_only_content_is_sent(clones):
    mine, theirs, shared = clones
    change(theirs / LEVELS, "GARDEN", "YARD")
    push(theirs)
    change(mine / LEVELS, "FIRE", "HEAT")
    add(mine / "content/levels/nya nivåer [1].yaml", level(7))
    pipeline.build(mine / "content", mine.parent / "dist", TODAY)
    write(mine / "content/salaries.csv", "private")
    write(mine / "README.md", "Staged\n")
    git(mine, "add", "README.md", LOCK)
    lock = (mine / LOCK).read_bytes()

    assert send(mine, "--amend\n# note") == "Sent for publishing."
    assert git(shared, "show", "--name-only", "--format=%s by %an").splitlines() == [
        "--amend # note by Editor",
        "",
        LEVELS,
        "content/levels/nya nivåer [1].yaml",
    ]
    assert git(mine, "rev-parse", "HEAD", "@{upstream}") == 2 * git(shared, "rev-parse", "HEAD")
    assert all(theme in (mine / LEVELS).read_text("utf-8") for theme in ("HEAT", "YARD"))
    assert git(mine, "status", "-s") == f"M  README.md\nM  {LOCK}\n?? content/salaries.csv\n"
    assert (mine / LOCK).read_bytes() == lock
    assert "nothing to send" in send(mine)


@pytest.mark.parametrize("committed", [False, True])
def test_their_lock_wins_and_unsent_work_stays(clones, committed):
    mine, theirs, _ = clones
    for folder, id in ((mine, 7), (theirs, 8)):
        add(folder / f"content/levels/{id}.yaml", level(id))
        pipeline.build(folder / "content", folder.parent / "dist", TODAY)
    push(theirs)
    if committed:
        git(mine, "commit", "-m", "Build", LOCK)
    write(mine / "README.md", "Mine\n")

    assert get_latest(mine) == "Got 1 update."
    assert (mine / LOCK).read_bytes() == (theirs / LOCK).read_bytes()
    assert themes(mine) == {7: "SCHOOL", 8: "SPACE"}
    assert git(mine, "status", "-s") == " M README.md\n?? content/levels/7.yaml\n"
    assert "already" in get_latest(mine)


@pytest.mark.parametrize("files", [("all", "all"), ("new", "new"), ("a", "b")])
def test_two_editors_can_each_add_a_level(clones, files):
    mine, theirs, _ = clones
    add(theirs / f"content/levels/{files[1]}.yaml", level(7))
    push(theirs)
    add(mine / f"content/levels/{files[0]}.yaml", level(8) | {"id": 7})

    assert "SPACE is now level 8" in send(mine)
    get_latest(theirs)
    assert themes(mine) == themes(theirs) == {7: "SCHOOL", 8: "SPACE"}
    assert git(mine, "status", "-s") == ""


def test_a_conflict_changes_nothing_until_the_editor_gives_way(clones):
    mine, theirs, shared = clones
    change(theirs / LEVELS, "FIRE", "BLAZE")
    push(theirs)
    change(mine / LEVELS, "FIRE", "HEAT")
    change(mine / LEVELS, "WINTER", "COLD")
    typed = (mine / LEVELS).read_text("utf-8")

    for action in (get_latest, send):
        refusal = refused(action, mine)
        assert str(refusal) == f"You and someone else have changed the same lines of {LEVELS}."
        assert refusal.may_give_way

    said = get_latest(mine, gives_way=True)
    (copy,) = mine.glob("content/levels/all.mine-*.txt")
    assert copy.name in said
    assert copy.read_text("utf-8") == typed
    assert (mine / LEVELS).read_text("utf-8") == typed.replace("HEAT", "BLAZE")
    send(mine)
    assert git(shared, "show", "--name-only", "--format=") == f"{LEVELS}\n"


def test_a_file_that_they_deleted_is_a_conflict_too(clones):
    mine, theirs, _ = clones
    (theirs / LEVELS).unlink()
    add(theirs / "content/levels/other.yaml", level(9))
    push(theirs)
    add(mine / LEVELS, level(7))
    assert refused(get_latest, mine).may_give_way
    get_latest(mine, gives_way=True)
    assert themes(mine) == {9: "FOREST"}
    assert "SCHOOL" in next(mine.glob("content/levels/all.mine-*.txt")).read_text("utf-8")


def test_each_refusal_is_explained_and_changes_nothing(clones):
    mine, theirs, shared = clones
    add(mine / LEVELS, level(7, date="2027-03-01"))

    hook = write(shared / "hooks/pre-receive", "#!/bin/sh\necho Reviews only\nexit 1\n")
    hook.chmod(0o755)
    refusal = refused(send, mine)
    assert (str(refusal), "Reviews only" in refusal.details) == (
        "The shared copy refused your changes.",
        True,
    )
    hook.unlink()

    change(theirs / LEVELS, "themeWord: FIRE", "themeWord: FIRE\n  date: 2027-03-01")
    write(theirs / "README.md", "Theirs\n")
    push(theirs)
    assert "would give errors" in str(refused(send, mine))

    write(mine / "README.md", "Mine\n")
    assert "would overwrite" in str(refused(get_latest, mine))

    git(mine, "commit", "-m", "By hand", "README.md")
    assert "more than the content" in str(refused(send, mine))
    assert not refused(get_latest, mine).may_give_way

    git(mine, "remote", "set-url", "origin", mine / "nowhere")
    assert "could not be reached" in str(refused(get_latest, mine))

    git(mine, "switch", "--detach")
    assert "not connected" in str(refused(get_latest, mine))

    write(mine / ".git/index.lock", "")
    assert "in the middle" in str(refused(get_latest, mine))

    change(mine / LEVELS, "COAL", "COALS")
    assert str(refused(send, mine)) == "The content has 1 error."


def test_an_editor_without_a_name_can_get_but_not_send(clones, tmp_path):
    mine, theirs, _ = clones
    change(theirs / LEVELS, "GARDEN", "YARD")
    push(theirs)
    write(tmp_path / "gitconfig", "[user]\nuseConfigOnly = true\n")
    change(mine / LEVELS, "FIRE", "HEAT")
    assert get_latest(mine) == "Got 1 update."
    assert str(refused(send, mine)) == "Git does not know your name yet."


def test_git_neither_asks_nor_hangs(clones, monkeypatch):
    mine, _, _ = clones
    asks = runner.Git(mine, detached=True)
    with pytest.raises(runner.GitError, match="terminal prompts disabled"):
        asks("-c", "alias.ask=!echo url=https://example.test | git credential fill", "ask")
    monkeypatch.setattr(runner, "TIMEOUT", 0.2)
    with pytest.raises(runner.GitError, match="gave no answer"):
        asks("-c", "alias.wait=!sleep 600", "wait")


def test_a_password_in_an_address_is_never_shown(tmp_path):
    with pytest.raises(runner.GitError) as caught:
        runner.Git(tmp_path)("-c", "alias.fail=!echo https://me:secret@example.test; false", "fail")
    assert caught.value.said == "https://example.test"
    assert "secret" not in str(caught.value)


def test_a_new_file_counts_however_a_mac_spells_its_accents(clones):
    mine, _, _ = clones
    write(mine / "content/levels/v\xe5r.yaml", level(7))
    changes = Clone.holding(mine / "content").changes([mine / "content/levels/va\u030ar.yaml"])
    assert changes == {"content/levels/v\xe5r.yaml": "new"}


def test_a_folder_that_git_does_not_follow_is_no_clone(tmp_path):
    content = make_site(tmp_path)
    assert Clone.holding(content) is None
    git(tmp_path, "init")
    assert Clone.holding(content).content == "content/"
    write(tmp_path / ".gitignore", "content\n")
    assert Clone.holding(content) is None


def test_where_the_content_is_the_whole_clone_only_what_the_site_reads_is_sent(tmp_path):
    content = make_site(tmp_path, files={"levels/old.yaml": level(7), "notes.md": "Notes\n"})
    _, shared = share(content)
    (content / "levels/old.yaml").unlink()
    write(content / "notes.md", "Private\n")
    write(content / "levels/new.yaml", level(8))
    publishing.send(Clone.holding(content), pipeline.check(content, TODAY), "")
    sent = git(shared, "show", "--name-status", "--no-renames", "--format=%s")
    assert sent == "Edit content\n\nA\tlevels/new.yaml\nD\tlevels/old.yaml\n"
