//! A blank eframe web app, which `scripts/bench-web-size` weighs the site against.

#[cfg(target_arch = "wasm32")]
fn main() {
    use eframe::egui::{CentralPanel, Ui};
    use wasm_bindgen::JsCast;

    struct Blank;

    impl eframe::App for Blank {
        fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
            CentralPanel::default().show(ui, |_| {});
        }
    }

    js_sys::futures::spawn_local(async {
        let canvas = web_sys::window().and_then(|page| page.document()?.get_element_by_id("table"));
        if let Some(canvas) = canvas {
            let create = Box::new(|_: &eframe::CreationContext<'_>| Ok(Box::new(Blank) as _));
            let runner = eframe::WebRunner::new();
            runner.start(canvas.unchecked_into(), Default::default(), create).await.ok();
        }
    });
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    println!("This is built for the web, by scripts/bench-web-size.");
}
