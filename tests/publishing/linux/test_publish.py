"""The publishing workflow, and the manual's recipes, one mishap at a time."""

import shutil

import yaml

from tests.publishing.linux.github import BRANCH, LOCK, on, script, workflow
from tests.publishing.tools import commit, git, recipe
from tests.support import level, make_site, write


def add_level(hub, id=7):
    write(hub.editor / f"content/levels/{id}.yaml", level(id))
    hub.push()


def lose_contact(hub):
    write(hub.live / "schedule-id.txt", "<h1>Sign in</h1>")


def test_the_first_run_starts_from_the_committed_lock(hub):
    committed = hub.show("main")
    run = hub.publish(3)
    assert run.passed, run.log
    assert hub.show(BRANCH) == committed
    assert git(hub.remote, "ls-tree", "-r", "--name-only", BRANCH) == LOCK
    assert "::warning file=content/site.yaml,line=4,col=3,title=running-out::" in run.log
    assert f"<loc>{hub.url}theme-words/?day={on(3)}</loc>" in (hub.live / "sitemap.xml").read_text()

    tips = git(hub.remote, "for-each-ref")
    assert hub.publish(4).passed
    assert git(hub.remote, "for-each-ref") == tips
    assert str(on(4)) in (hub.live / "feed.xml").read_text()


def test_a_failed_deployment_leaves_the_dates_that_players_had(hub):
    hub.publish(0)
    add_level(hub)
    assert not hub.publish(1, mishap="deploy fails").deployed
    played = hub.served(12)
    assert 7 not in played

    stamp = (hub.live / "schedule-id.txt").read_bytes()
    lose_contact(hub)
    run = hub.publish(10)
    assert not run.deployed
    assert "a deployment was never confirmed" in run.log

    write(hub.live / "schedule-id.txt", stamp)
    assert hub.publish(10).passed
    assert hub.served(13) == [*played, 7]
    assert git(hub.remote, "ls-tree", "-r", "--name-only", BRANCH) == LOCK


def test_a_silent_site_does_not_matter_while_the_locks_agree(hub):
    hub.publish(0)
    add_level(hub)
    hub.publish(1, mishap="runner dies")
    lose_contact(hub)
    assert hub.publish(2).passed
    assert hub.served(7)[-1] == 7


def test_a_lock_that_loses_a_race_is_not_deployed(hub):
    hub.publish(0)
    add_level(hub)
    rival = git(hub.remote, "commit-tree", f"{BRANCH}^{{tree}}", "-p", BRANCH, "-m", "Rival")
    run = hub.publish(1, race=(BRANCH, f"git -C '{hub.remote}' branch --force {BRANCH} {rival}"))
    assert not run.deployed
    assert "the lock could not be saved" in run.log
    assert not (hub.runner / "dist").exists()
    assert git(hub.remote, "rev-parse", BRANCH) == rival


def test_the_copy_to_main_goes_on_top_of_an_editors_push(hub):
    add_level(hub)
    write(hub.editor / "notes.txt", "Mine")
    commit(hub.editor)
    assert hub.publish(1, race=("main", f"git -C '{hub.editor}' push -q origin main")).passed
    assert hub.show("main", "notes.txt") == "Mine"
    assert hub.show("main") == hub.show(BRANCH)


def test_a_deleted_branch_is_not_rebuilt_from_a_stale_copy(hub):
    hub.protect("main")
    add_level(hub)
    assert "took no copy" in hub.publish(1).log
    git(hub.remote, "branch", "--delete", "--force", BRANCH)
    run = hub.publish(10)
    assert not run.deployed
    assert f"a lock that the branch {BRANCH} does not hold" in run.log


def test_a_remote_that_cannot_be_read_is_not_a_first_run(hub):
    hub.checkout()
    shutil.rmtree(hub.remote)
    done = hub.shell("puzzlepress publish prepare")
    assert done.returncode == 1
    assert "git ls-remote failed" in done.stdout
    assert not (hub.runner / "dist").exists()


def test_a_new_schedule_has_to_be_asked_for(hub):
    hub.publish(0)
    make_site(hub.editor, start=on(9), url="https://example.org/own")
    hub.push()
    run = hub.publish(5)
    assert not run.deployed
    assert "run the Publish workflow by hand" in run.log
    assert hub.publish(5, afresh=True).passed
    assert f"start {on(9)}" in hub.show(BRANCH)
    assert hub.publish(6).passed
    assert "<loc>https://example.org/own/</loc>" in (hub.live / "sitemap.xml").read_text()


def test_the_schedule_is_kept_alive(hub):
    hub.checkout()
    script(hub.folder / "bin/gh", '#!/bin/sh\necho "$@"\n')
    (step,) = workflow("publish.yml")["jobs"]["keep-alive"]["steps"]
    reference = "owner/site/.github/workflows/daily.yml@refs/heads/main"
    done = hub.shell(step["run"], GITHUB_REPOSITORY="owner/site", GITHUB_WORKFLOW_REF=reference)
    assert done.stdout == "api --method PUT repos/owner/site/actions/workflows/daily.yml/enable\n"


def test_the_gitlab_recipe_keeps_the_lock(hub):
    lines = yaml.safe_load(recipe("GitLab Pages", "yaml"))["pages"]["script"]
    job = "\n".join(line for line in lines if not line.startswith("pip "))
    for id, day in enumerate((0, 9, 20), 7):
        hub.checkout()
        add_level(hub, id)
        git(hub.runner, "checkout", "--quiet", "--detach")
        done = hub.shell(job, day, CI_DEFAULT_BRANCH="main", CI_PAGES_URL=hub.url.rstrip("/"))
        assert done.returncode == 0, done.stdout
        played = hub.served(day + 2) if day else []
        hub.deploy("public")
        assert hub.served(len(played)) == played
    assert hub.show("main") == hub.show(BRANCH)
    assert "level 8 " in hub.show(BRANCH)


def test_the_web_server_recipe_keeps_the_lock(hub):
    hub.protect("main")
    hub.checkout()
    for id, day in enumerate((0, 9, 20), 7):
        played = hub.served(day + 2) if day else []
        add_level(hub, id)
        done = hub.shell(recipe("A web server", "sh"), day)
        assert done.returncode == 0, done.stdout
        hub.deploy()
        assert hub.served(len(played) + 7)[: len(played)] == played
        assert id in hub.served(len(played) + 7)
