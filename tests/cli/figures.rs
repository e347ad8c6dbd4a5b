//! `hoard-cli figure`.

use std::{fs, io};

use crate::{command, feed, text};

fn figure(args: &str, name: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let mut figure = command(&format!("figure {args} --output {name}"));
    figure.current_dir(&folder);
    let output = feed(figure, b"");
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""), "{args}");
    fs::read(folder.path().join(name)).unwrap()
}

#[test]
fn the_png_at_1024_shows_both_lines_of_losing_cells_on_white() {
    let file = figure("--size 1024", "wythoff.png");
    let mut reader = png::Decoder::new(io::Cursor::new(file)).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    let rows: Vec<_> = bytes.as_chunks::<3>().0.chunks(width).collect();
    // Half way up the page, a row crosses the frame, the steep line, the shallow line and the frame.
    let row = &rows[rows.len() / 2][width / 9..];
    let strokes = row.chunk_by(|a, b| (a[0] < 128) == (b[0] < 128)).filter(|run| run[0][0] < 128);
    let widths: Vec<_> = strokes.map(<[_]>::len).collect();
    assert!(widths.len() == 4 && widths[1..3].iter().all(|&it| it > width / 250), "{widths:?}");
    assert!(row.iter().filter(|&&it| it == [255; 3]).count() > row.len() * 9 / 10);
}

#[test]
fn a_figure_names_its_rules_its_axes_and_its_marks_in_text() {
    let svg = figure("--size 30 --rules altered:l0-3,w1-2 --of remoteness", "painted.SVG");
    for words in [
        "Remoteness in altered:l0-3,w1-2",
        "Left pile",
        "Right pile",
        "25",
        "Lost for the player to move",
        "Painted lost",
        "Painted won",
    ] {
        assert!(text(&svg).contains(&format!(">{words}</text>")), "{words}");
    }
    assert!(!text(&svg).contains("block of"));
    assert!(text(&figure("--size 1025", "large.svg")).contains("a block of 2 × 2 positions"));
    assert!(figure("--size 1", "least.pdf").starts_with(b"%PDF-"));
}

#[test]
fn a_figure_is_refused_with_the_cause_and_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.svg"), "old").unwrap();
    for (args, cause) in [
        ("--size 16384 --output new.jpg", "ends in .svg, .pdf or .png, and new.jpg does not"),
        ("--size 16384 --output svg", "ends in .svg, .pdf or .png"),
        ("--size 16384 --output nowhere/new.svg", "cannot write nowhere"),
        ("--size 16385 --output old.svg", "from 1 to 16384"),
        ("--size 0 --output old.svg", "from 1 to 16384"),
        ("--size 8 --rules misere --of grundy --output old.svg", "no Grundy values"),
        ("--size 8 --rules heaps --output old.svg", "two piles"),
        ("--size 8", "--output"),
    ] {
        let mut figure = command(&format!("figure {args}"));
        figure.current_dir(&folder);
        let output = feed(figure, b"");
        assert!(matches!(output.status.code(), Some(1 | 2)), "{args}");
        assert!(text(&output.stderr).contains(cause), "{args}: {}", text(&output.stderr));
    }
    assert_eq!(fs::read_to_string(folder.path().join("old.svg")).unwrap(), "old");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
