use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use cgt_core::sweep::{Shard, Sweep};
use cgt_core::{Budget, Error, Result};
use tempfile::tempdir;

/// Shard 2 of 3 of the sweep below, which a kill ended in the middle of its third line.
const FIXTURE: &str = include_str!("squares.tsv");

fn squares() -> Sweep {
    Sweep::new("squares", 10).unwrap().threads(2)
}

fn square(job: u64) -> String {
    format!("{job}²\t{}", job * job)
}

/// Runs a shard, and counts the jobs that it does.
fn run(sweep: &Sweep, shard: &str, path: &Path) -> Result<usize> {
    let count = AtomicUsize::new(0);
    let work = |job, _: &Budget| {
        count.fetch_add(1, Relaxed);
        Ok(square(job))
    };
    sweep.run(shard.parse()?, path, work, &Budget::new()).map(|()| count.into_inner())
}

fn merge(paths: &[PathBuf]) -> Result<Vec<String>> {
    squares().merge(paths, &Budget::new())
}

fn all_squares() -> Result<Vec<String>> {
    Ok((0..10).map(square).collect())
}

#[test]
fn any_number_of_shards_merges_to_the_same_results() {
    let folder = tempdir().unwrap();
    for count in [1, 3, 4, 12] {
        let paths: Vec<_> =
            (0..count).map(|i| folder.path().join(format!("{i}-{count}"))).collect();
        let done = (1..=count)
            .rev()
            .zip(&paths)
            .map(|(i, path)| run(&squares(), &format!("{i}/{count}"), path).unwrap());
        assert_eq!(done.sum::<usize>(), 10);
        assert_eq!(merge(&paths), all_squares());
    }
}

#[test]
fn a_run_resumes_after_a_kill_at_any_byte() {
    let folder = tempdir().unwrap();
    let paths = [folder.path().join("whole")];
    run(&squares(), "1/1", &paths[0]).unwrap();
    let whole = fs::read(&paths[0]).unwrap();
    for cut in 0..=whole.len() {
        fs::write(&paths[0], &whole[..cut]).unwrap();
        // A line that lacks only its line feed is whole.
        let kept =
            whole.iter().take(cut + 1).filter(|&&byte| byte == b'\n').count().saturating_sub(1);
        assert_eq!(merge(&paths).is_ok(), kept == 10);
        assert_eq!(run(&squares(), "1/1", &paths[0]), Ok(10 - kept));
        assert_eq!(merge(&paths), all_squares());
    }
}

#[test]
fn the_fixture_opens_and_gaps_are_named() {
    let folder = tempdir().unwrap();
    let paths = ["1", "2", "3"].map(|name| folder.path().join(name));
    for text in [FIXTURE.to_string(), FIXTURE.replace('\n', "\r\n")] {
        fs::write(&paths[1], text).unwrap();
        assert_eq!(
            merge(&paths[1..2]).unwrap_err().to_string(),
            "the sweep `squares` is not complete: \
             shard 1/3 is missing, shard 2/3 has 2 of its 3 jobs, shard 3/3 is missing"
        );
        assert_eq!(run(&squares(), "2/3", &paths[1]), Ok(1));
        run(&squares(), "1/3", &paths[0]).unwrap();
        run(&squares(), "3/3", &paths[2]).unwrap();
        assert_eq!(merge(&paths), all_squares());
    }
}

#[test]
fn a_wrong_or_damaged_file_is_refused_and_left_as_it_was() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("file");
    const DAMAGED: &str = "line 4: the line is damaged; delete it and run the shard again";
    for (from, to, cause) in [
        ("squares", "cubes", "from another sweep: `cubes` with 10 jobs, not `squares` with 10"),
        ("\t10\t", "\t11\t", "from another sweep: `squares` with 11 jobs, not `squares` with 10"),
        ("sweep\t1", "sweep\t2", "version 2 of the format, and this release reads version 1"),
        ("\t", ",", "fields are separated by tabs, and have no quotes"),
        ("2/3", "2/1", "there is no shard 2/1: the shards of n are 1/n to n/n"),
        ("2/3", "1/1", "the file holds shard 1/1, not 2/3"),
        ("2/3", "1/3", "line 2: job 4 is not in shard 1/3"),
        ("\t16\t", "\t17\t", "line 2: the line is damaged; delete it and run the shard again"),
        (FIXTURE, "cgt-sweep\t1\t2/3\t10\tcubes", "not `squares` with 10"),
        ("7\t7²\t", "my notes", DAMAGED),
        ("7\t7²\t", "8\tof another shard", DAMAGED),
        ("7\t7²\t", "4\tis finished", DAMAGED),
        ("7\t7²\t", "7\twas changed\t1079116d", DAMAGED),
        (FIXTURE, "my notes", "it does not start with a `cgt-sweep` line"),
    ] {
        let text = FIXTURE.replace(from, to);
        fs::write(&path, &text).unwrap();
        let error = run(&squares(), "2/3", &path).unwrap_err().to_string();
        assert!(error.starts_with(path.to_str().unwrap()) && error.ends_with(cause), "{error}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn files_that_disagree_do_not_merge() {
    let folder = tempdir().unwrap();
    let paths = ["1", "2", "3"].map(|name| folder.path().join(name));
    run(&squares(), "1/2", &paths[1]).unwrap();
    run(&squares(), "1/3", &paths[0]).unwrap();
    let other = |_, _: &Budget| Ok(String::new());
    squares().threads(1).run("1/2".parse().unwrap(), &paths[2], other, &Budget::new()).unwrap();
    let refusal = |paths| merge(paths).unwrap_err().to_string();
    assert!(refusal(&paths[..2]).ends_with("shard 1/2 does not belong with shard 1/3"));
    assert!(refusal(&paths[1..]).ends_with("job 0 has two different results"));
}

#[test]
fn a_failed_job_leaves_the_finished_ones() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("file");
    let work = |job, _: &Budget| if job < 6 { Ok(square(job)) } else { Err(Error::invalid("no")) };
    let error = squares().threads(1).run(Shard::WHOLE, &path, work, &Budget::new()).unwrap_err();
    assert_eq!(
        error.to_string(),
        format!("job 6: no; the finished jobs are in {}", path.display())
    );
    assert_eq!(run(&squares(), "1/1", &path), Ok(4));
}

#[test]
fn a_file_that_an_editor_saved_loses_nothing() {
    let folder = tempdir().unwrap();
    let paths = [folder.path().join("file")];
    run(&squares(), "1/1", &paths[0]).unwrap();
    let whole = fs::read_to_string(&paths[0]).unwrap();
    let lines: Vec<&str> = whole.lines().take(8).collect();
    for start in ["", "\u{feff}", "\u{feff}\r\n"] {
        for between in ["\r", "\r\n", "\n\n", "\r\r\n", " \n \n", "\t\t\n"] {
            for end in ["", between, "\n  "] {
                let text = format!("{start}{}{end}", lines.join(between));
                fs::write(&paths[0], &text).unwrap();
                assert_eq!(run(&squares(), "1/1", &paths[0]), Ok(3), "{text:?}");
                assert!(fs::read_to_string(&paths[0]).unwrap().starts_with(&text), "{text:?}");
                assert_eq!(merge(&paths), all_squares());
            }
        }
    }
}

#[test]
fn a_second_run_on_a_file_is_refused() {
    let folder = tempdir().unwrap();
    let paths = [folder.path().join("file")];
    let work = |job, _: &Budget| {
        let error = run(&squares(), "1/1", &paths[0]).unwrap_err().to_string();
        assert!(error.contains("another run is writing to the file"), "{error}");
        Ok(square(job))
    };
    squares().run(Shard::WHOLE, &paths[0], work, &Budget::new()).unwrap();
    assert_eq!((run(&squares(), "1/1", &paths[0]), merge(&paths)), (Ok(0), all_squares()));
}

#[test]
fn a_sweep_starts_at_most_1024_threads() {
    let (folder, threads) = (tempdir().unwrap(), AtomicUsize::new(0));
    let (path, start) = (folder.path().join("file"), || threads.fetch_add(1, Relaxed));
    let sweep = Sweep::new("many", 2000).unwrap().threads(usize::MAX);
    sweep.run_with(Shard::WHOLE, path, start, |_, job, _| Ok(square(job)), &Budget::new()).unwrap();
    assert!((2..=1024).contains(&threads.into_inner()));
}
