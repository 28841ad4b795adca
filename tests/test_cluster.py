"""`--scheduler`, with a real Dask scheduler and two worker processes on loopback."""

import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress

import dask
import distributed
import pytest
from batches import (
    SEED,
    archive,
    before_tesseract,
    everything,
    finish,
    has_ended,
    hung,
    long_scan,
    start,
    until,
)
from using import LETTER, ROOT, files_under, pseudokit, write

import toolkit


@contextmanager
def running(folder, env, workers=2, protocol="tcp"):
    """Gives the scheduler's address. Each process starts in a folder other than the client's."""
    file, processes = folder / "scheduler.json", []
    both = ["--host", "127.0.0.1", "--protocol", protocol, "--scheduler-file", file]
    both += ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    worker = ["worker", "--nthreads", "1", "--local-directory", folder / "dask"]
    try:
        with (folder / "dask.log").open("w") as log:
            for own in [["scheduler", "--port", "0"], *[worker] * workers]:
                command = [sys.executable, "-m", "dask", *own, *both]
                options = {"cwd": folder, "env": env, "stderr": log, "start_new_session": True}
                processes.append(subprocess.Popen(command, **options))
        until(lambda: file.exists() and file.read_text().endswith("}"))
        until(lambda: (folder / "dask.log").read_text().count("Registered to") == workers)
        yield json.loads(file.read_text())["address"]
    finally:
        for process in processes:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


class Cluster:
    def __init__(self, folder, address):
        self.folder, self.address = folder, address

    def before_ocr(self, script):
        """`$worker` is the id of the Dask worker."""
        write(self.folder / "script.sh", script)

    def wait_for_workers(self):
        with distributed.Client(self.address) as client:
            client.wait_for_workers(2, timeout=120)


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cluster")
    script = write(folder / "script.sh", "")
    worker = f"{sys.executable} -c 'import psutil; print(psutil.Process('$PPID').ppid())'"
    env = before_tesseract(folder, f'[ -s "{script}" ] && worker=$({worker}) && . "{script}"')
    with running(folder, env) as address:
        yield Cluster(folder, address)


@pytest.fixture(autouse=True)
def calm(request):
    yield
    if "cluster" in request.fixturenames:
        request.getfixturevalue("cluster").before_ocr("")


def alone(given, out, **options):
    assert not toolkit.run(given, out, toolkit.Options(seed=SEED[1], **options)).failures
    return everything(out)


@pytest.mark.parametrize("case", [None, "one"])
def test_a_cluster_gives_the_bytes_of_one_process(case, cluster, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    given = archive(tmp_path / "in").name
    options = ["--case", case] if case else []
    pseudokit("run", given, "-o", "out", "--scheduler", cluster.address, *SEED, *options)
    assert everything(tmp_path / "out") == alone(given, tmp_path / "alone", case=case)


def test_a_scans_pages_spread_and_a_worker_that_is_killed_loses_nothing(cluster, tmp_path):
    source, seen = long_scan(tmp_path / "scan.pdf", 10), tmp_path / "workers"
    cluster.before_ocr(
        f'echo $worker >> "{seen}"\n'
        f'[ $(sort -u "{seen}" | wc -l) = 2 ] && mkdir "{tmp_path}/killed" && kill -9 $worker\n'
    )
    pseudokit("run", source, "-o", tmp_path / "out", "--scheduler", cluster.address, *SEED)
    assert (tmp_path / "killed").exists()
    assert everything(tmp_path / "out") == alone(source, tmp_path / "alone")
    cluster.wait_for_workers()


def test_bad_and_hanging_files_cost_only_themselves_and_are_not_logged(cluster, tmp_path):
    cluster.before_ocr("exec sleep 600")
    write(tmp_path / "in/a.txt", LETTER)
    write(tmp_path / "in/damaged.pdf", "%PDF Ana Pérez")
    long_scan(tmp_path / "in/hangs.pdf", 1)
    options = "--scheduler", cluster.address, "--timeout", 8, *SEED
    said = pseudokit("run", tmp_path / "in", "-o", tmp_path / "out", *options, expect=1).stderr
    damaged, hangs = said.splitlines()
    assert "damaged" in damaged.split(": ", 2)[2] and "hangs.pdf: timed out" in hangs
    assert set(files_under(tmp_path / "out/release")) == {"a.txt", "a.conllu"}
    log = (cluster.folder / "dask.log").read_text()
    assert SEED[1] not in log and "Pérez" not in log and str(tmp_path) not in log


def test_ctrl_c_stops_the_work_on_the_cluster(cluster, tmp_path):
    cluster.before_ocr(f'echo $$ > "{tmp_path}/hung"; exec sleep 600')
    source = long_scan(tmp_path / "scan.pdf", 1)
    run = start("run", source, "-o", tmp_path / "out", "--scheduler", cluster.address)
    tesseract = hung(tmp_path)
    os.killpg(run.pid, signal.SIGINT)
    assert finish(run, expect=130)[1].strip().startswith("Stopped")
    assert until(lambda: has_ended(tesseract))
    assert not (tmp_path / "out").exists()
    assert not list((cluster.folder / "tmp").glob("pseudokit-*"))


def test_evaluate_runs_on_a_cluster(cluster, tmp_path):
    gold = write(tmp_path / "a.txt", "Firma ⟦PER|Ana Pérez Gil⟧.")
    assert toolkit.evaluate(gold, toolkit.Options(scheduler=cluster.address)).recall == 1


def test_another_version_on_a_worker_is_refused(cluster, tmp_path, monkeypatch):
    monkeypatch.setattr("toolkit.pools.cluster.installed", lambda: "the next")
    source, options = write(tmp_path / "a.txt", LETTER), ("--scheduler", cluster.address)
    said = pseudokit("run", source, "-o", tmp_path / "out", *options, expect=2).stderr
    assert "another version" in said and not (tmp_path / "out").exists()


def test_a_scheduler_that_is_not_there_is_told(tmp_path):
    with (
        socket.socket() as unused,
        dask.config.set({"distributed.comm.timeouts.connect": "0.2s"}),
    ):
        unused.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        source = write(tmp_path / "a.txt", LETTER)
        said = pseudokit("run", source, "-o", tmp_path, "--scheduler", address, expect=2).stderr
    assert f"cannot reach the scheduler at {address}" in said


def test_tls_is_turned_on_by_dasks_own_settings(tmp_path):
    key, certificate = tmp_path / "key.pem", tmp_path / "cert.pem"
    make = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=dask"]
    subprocess.run([*make, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    tls = "DASK_DISTRIBUTED__COMM__TLS__"
    env = os.environ | {f"{tls}CA_FILE": str(certificate)}
    for role in ("SCHEDULER", "WORKER", "CLIENT"):
        env |= {f"{tls}{role}__CERT": str(certificate), f"{tls}{role}__KEY": str(key)}
    source = write(tmp_path / "a.txt", LETTER)
    with running(tmp_path, env, workers=1, protocol="tls") as address:
        assert address.startswith("tls://")
        run = "run", source, "-o", tmp_path / "out", "--scheduler", address, *SEED
        assert "cannot reach" in finish(start(*run), expect=2)[1]
        finish(start(*run, env=env))
    assert everything(tmp_path / "out") == alone(source, tmp_path / "alone")


def test_a_cluster_with_no_workers_is_given_up(tmp_path):
    for name in "abcd":
        write(tmp_path / f"in/{name}.txt", LETTER)
    with running(tmp_path, os.environ, workers=0) as address:
        options = toolkit.Options(scheduler=address, timeout=1)
        summary = toolkit.run(tmp_path / "in", tmp_path / "out", options)
    assert ["no workers" in failure.text for failure in summary.failures] == [True] * 4


def test_a_review_cannot_send_the_documents_to_a_scheduler(tmp_path):
    stored = json.loads((ROOT / "tests/stored/1/review/decisions.json").read_text("utf-8"))
    stored["options"]["scheduler"] = "tcp://127.0.0.1:1"
    decisions = write(tmp_path / "decisions.json", json.dumps(stored))
    assert toolkit.Options.from_decisions(decisions).scheduler is None
