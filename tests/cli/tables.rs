use std::fs;
use std::io::Cursor;

use crate::{answer, bytes_of, command, feed, text};

#[test]
fn csv_is_the_bare_table() {
    assert_eq!(answer("table --size 3 --of grundy --format csv"), "0,1,2\n1,2,0\n2,0,1\n");
    assert_eq!(answer("table --size 3 --of outcome"), "0,1,1\n1,1,0\n1,0,1\n");
    assert_eq!(answer("table --size 3 --of remoteness"), "0,1,1\n1,1,2\n1,2,1\n");
}

fn cells(of: &str) -> Vec<u16> {
    let table = answer(&format!("table --size 300 --of {of}"));
    table.trim().split([',', '\n']).map(|cell| cell.parse().unwrap()).collect()
}

#[test]
fn npy_is_the_same_array() {
    for (of, width) in [("outcome", 1), ("remoteness", 2), ("grundy", 2)] {
        let file = bytes_of(&format!("table --size 300 --of {of} --format npy"), b"");
        assert_eq!(&file[..8], b"\x93NUMPY\x01\x00");
        let (header, data) = file[10..].split_at(u16::from_le_bytes([file[8], file[9]]).into());
        let fields =
            format!("{{'descr': '<u{width}', 'fortran_order': False, 'shape': (300, 300), }}");
        assert_eq!((header.trim_ascii_end(), header.last()), (fields.as_bytes(), Some(&b'\n')));
        assert_eq!((file.len() - data.len()) % 64, 0);
        let value =
            |bytes: &[u8]| bytes.iter().rev().fold(0, |high, &low| high << 8 | u16::from(low));
        assert_eq!(data.chunks(width).map(value).collect::<Vec<_>>(), cells(of));
    }
}

#[test]
fn png_has_a_pixel_for_each_cell_and_the_losing_ones_are_gold() {
    let losing: Vec<_> = cells("outcome").into_iter().map(|cell| cell == 0).collect();
    for (of, least_colours) in [("outcome", 2), ("remoteness", 50), ("grundy", 100)] {
        let file = bytes_of(&format!("table --size 300 --of {of} --format png"), b"");
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut pixels = vec![0; 300 * 300 * 3];
        decoder.read_info().unwrap().next_frame(&mut pixels).unwrap();
        assert!(pixels.chunks(3).map(|it| it == [0xf0, 0xc0, 0x4a]).eq(losing.iter().copied()));
        assert!(pixels.chunks(3).collect::<std::collections::HashSet<_>>().len() >= least_colours);
    }
}

#[test]
fn output_replaces_a_file_whole_and_takes_its_format_from_the_name() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("table.npy"), "old").unwrap();
    let mut writing = command("table --size 5 --output table.npy");
    writing.current_dir(&folder);
    assert!(feed(writing, b"").status.success());
    let written = fs::read(folder.path().join("table.npy")).unwrap();
    assert_eq!(written, bytes_of("table --size 5 --format npy", b""));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_write_that_is_cut_short_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("table.csv"), "old").unwrap();
    // A limit on file sizes stands in for a full disk.
    let script = "trap '' XFSZ; ulimit -f 8; exec \"$0\" table --size 500 --output table.csv";
    let mut shell = std::process::Command::new("sh");
    let output = shell
        .args(["-c", script, env!("CARGO_BIN_EXE_hoard-cli")])
        .current_dir(&folder)
        .output()
        .unwrap();
    assert!(crate::text(&output.stderr).starts_with("error: cannot write table.csv"));
    assert_eq!(fs::read_to_string(folder.path().join("table.csv")).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn output_through_a_link_leaves_it_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let (link, target) = (folder.path().join("link"), folder.path().join("target"));
    fs::write(&target, "old").unwrap();
    std::os::unix::fs::symlink(&target, &link).unwrap();
    let mut writing = command("table --size 1 --output");
    writing.arg(&link);
    assert!(feed(writing, b"").status.success());
    assert_eq!((link.is_symlink(), fs::read_to_string(target).unwrap().as_str()), (true, "0\n"));
}

#[test]
#[cfg(unix)]
fn an_output_file_is_treated_as_other_tools_treat_it() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name);
    let table = |name: &str| {
        let mut command = command(&format!("table --size 2 --output {name}"));
        command.current_dir(&folder);
        command
    };
    let says = |name| text(&feed(table(name), b"").stderr).to_owned();
    let csv = answer("table --size 2");

    fs::write(at("locked"), "old").unwrap();
    fs::set_permissions(at("locked"), fs::Permissions::from_mode(0o444)).unwrap();
    assert!(says("locked").contains("read-only"));
    assert_eq!(fs::read_to_string(at("locked")).unwrap(), "old");

    symlink("made", at("dangling")).unwrap();
    assert_eq!((says("dangling"), at("dangling").is_symlink()), (String::new(), true));
    assert_eq!(fs::metadata(at("made")).unwrap().permissions().mode() & 0o111, 0);

    assert!(says("newdir/").contains("cannot write") && !at("newdir").exists());

    assert!(says("t.pdf").starts_with("warning: "));
    assert_eq!(fs::read_to_string(at("t.pdf")).unwrap(), csv);

    fs::write(at("log"), "before\n").unwrap();
    let log = fs::File::options().append(true).open(at("log")).unwrap();
    assert!(table("/dev/stdout").stdout(log).status().unwrap().success());
    assert_eq!(fs::read_to_string(at("log")).unwrap(), format!("before\n{csv}"));
}
