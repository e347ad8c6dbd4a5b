//! A page as PNG, a band of rows at a time.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

use super::canvas::{Canvas, DOTS_AN_INCH, pixel};
use super::page::Page;
use super::writer::Writer;

const ROWS_A_SLICE: usize = 48;

pub(super) struct Png {
    file: SharedBytes,
    pixels: png::StreamWriter<'static, SharedBytes>,
    rows_done: usize,
}

/// The PNG writer never gives back what it writes to.
#[derive(Clone, Default)]
struct SharedBytes(Rc<RefCell<Vec<u8>>>);

impl Write for SharedBytes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Png {
    pub(super) fn new(page: &Page) -> io::Result<Self> {
        let file = SharedBytes::default();
        let [width, height] = [page.width, page.height].map(|it| pixel(it) as u32);
        let mut encoder = png::Encoder::new(file.clone(), width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        encoder.set_filter(png::Filter::Up);
        let a_metre = (DOTS_AN_INCH / 0.0254).round() as u32;
        let unit = png::Unit::Meter;
        encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: a_metre, yppu: a_metre, unit }));
        Ok(Self { file, pixels: encoder.write_header()?.into_stream_writer()?, rows_done: 0 })
    }
}

impl Writer for Png {
    fn write_slice(&mut self, page: &Page) -> io::Result<(usize, usize)> {
        let rows = pixel(page.height);
        let band = self.rows_done..rows.min(self.rows_done + ROWS_A_SLICE);
        self.rows_done = band.end;
        let mut canvas = Canvas::new(pixel(page.width), band);
        page.shapes.iter().for_each(|shape| canvas.draw(shape));
        self.pixels.write_all(canvas.bytes())?;
        Ok((self.rows_done, rows))
    }

    fn finish(self: Box<Self>, _: &Page) -> io::Result<Vec<u8>> {
        self.pixels.finish()?;
        Ok(self.file.0.take())
    }
}
