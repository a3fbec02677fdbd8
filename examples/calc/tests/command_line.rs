//! Flags, input and output.

use std::io::{self, Write};

use crate::Calc;
use crate::options::Options;

fn options(arguments: &[&str]) -> Result<Options, clap::Error> {
    Options::parse(arguments.iter().map(Into::into))
}

/// The output for this standard input, and whether a query failed.
fn run(flags: &[&str], input: &[u8]) -> (String, bool) {
    let mut calc = Calc::new(&options(flags).unwrap(), Vec::new());
    calc.respond_to_all(input).unwrap();
    (String::from_utf8(calc.output).unwrap(), calc.has_failed)
}

#[test]
fn an_argument_is_a_query_unless_it_is_a_known_flag() {
    let parsed = options(&["-1/2", "--threads", "3", "--1", "--timeout=2", "g=1", "--", "--help"]);
    let parsed = parsed.unwrap();
    assert_eq!(parsed.queries, ["-1/2", "--1", "g=1", "--help"]);
    assert_eq!(parsed.threads, 3);
    assert!(run(&[], b"--thread").0.contains("the flags are --threads, --timeout"));
}

#[test]
fn a_bad_flag_value_is_refused_by_name() {
    for [flag, value] in [
        ["--threads", "0"],
        ["--timeout", "-1"],
        ["--timeout", "NaN"],
        ["--max-memory", "500"],
        ["--max-memory", "4X"],
    ] {
        assert!(options(&[flag, value]).err().unwrap().to_string().contains(flag));
    }
    assert!(options(&["--threads"]).is_err());
}

#[test]
fn each_query_gives_one_line_and_an_error_ends_nothing() {
    let (output, has_failed) = run(&[], b"# a comment\n\ng = 1/2\n1/3 \ng + g");
    let lines: Vec<&str> = output.lines().collect();
    assert!(matches!(lines[..], ["1/2", error, "1"] if error.starts_with("error: column 1: ")));
    assert!(has_failed);
    assert!(run(&[], b"1\0\n2\n").0.ends_with("U+0000\n2\n"));
    assert_eq!(run(&[], b"1\n"), ("1\n".into(), false));
}

#[test]
fn a_spent_limit_is_named_and_the_next_query_works() {
    let (output, _) = run(&["--timeout", "0.2"], b"g = 1\ng = domineering(9,9) + 0 == 0\ng");
    assert!(output.starts_with("1\nerror: the time limit of 0.2 s was reached"), "{output}");
    assert!(output.ends_with("\n1\n"), "{output}");
    let (output, _) = run(&["--max-memory", "3.5g"], b"[1..1000000000]\n1");
    assert!(output.starts_with("error: the memory limit of 3584 MiB was reached"), "{output}");
    assert!(output.ends_with("\n1\n"), "{output}");
}

#[test]
fn files_are_read_as_editors_save_them() {
    let pasted = "# ↑ and ↓\r\n\u{a0}−1/2 +\t↑\rNIM_SUM(“1”, 2)\u{2028}−1\r\n\u{1a}";
    for text in [pasted.to_owned(), format!("\u{feff}{pasted}")] {
        let (utf16, utf32) = (text.encode_utf16(), text.chars().map(u32::from));
        for bytes in [
            text.clone().into_bytes(),
            utf16.clone().flat_map(u16::to_le_bytes).collect(),
            utf16.flat_map(u16::to_be_bytes).collect(),
            utf32.clone().flat_map(u32::to_le_bytes).collect(),
            utf32.flat_map(u32::to_be_bytes).collect(),
        ] {
            assert_eq!(run(&[], &bytes), ("-1/2^\n3\n-1\n".into(), false));
        }
    }
}

#[test]
fn another_encoding_is_named_unless_it_is_in_a_comment() {
    let (output, _) = run(&[], b"# caf\xe9\n3 \xb11\n2");
    let refusal = "error: column 3: this is not valid UTF-8 or UTF-16; save the queries as UTF-8";
    assert_eq!(output, format!("{refusal}\n2\n"));
}

#[test]
fn a_closed_pipe_ends_the_run() {
    struct Closed;
    impl Write for Closed {
        fn write(&mut self, _: &[u8]) -> io::Result<usize> {
            Err(io::ErrorKind::BrokenPipe.into())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let mut calc = Calc::new(&options(&[]).unwrap(), Closed);
    let ended = calc.respond_to_all(&b"1\n1/3\n"[..]);
    assert_eq!(ended.unwrap_err().kind(), io::ErrorKind::BrokenPipe);
    assert!(!calc.has_failed);
}

#[test]
fn the_integers_of_a_list_stay_out_of_the_store() {
    // Other tests make values meanwhile, but far fewer than these 100 MB would be.
    let (huge, before) = (format!("1{}", "0".repeat(2400)), cgt_games::store_bytes());
    let query = format!("n = {huge}\nmex([0, 1, n..n + 100000])");
    let (output, has_failed) = run(&[], query.as_bytes());
    assert!(!has_failed && output.ends_with("\n2\n"));
    assert!(cgt_games::store_bytes() - before < 50 << 20);
}
