//! What the page does for the app. The other half is `assets/web/app/page.js`.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// `listener` is given the kind of each piece of news, and its text.
    pub(super) fn listen(listener: &JsValue);
    pub(super) fn started(failure: Option<String>);

    #[wasm_bindgen(js_name = siteAddress)]
    pub(super) fn site_address() -> String;
    pub(super) fn fragment() -> String;
    #[wasm_bindgen(js_name = setFragment)]
    pub(super) fn set_fragment(fragment: &str);

    pub(super) fn copy(text: &str);
    #[wasm_bindgen(js_name = requestPaste)]
    pub(super) fn request_paste();

    #[wasm_bindgen(js_name = canFillScreen)]
    pub(crate) fn can_fill_screen() -> bool;
    #[wasm_bindgen(js_name = fillsScreen)]
    pub(super) fn fills_screen() -> bool;
    #[wasm_bindgen(js_name = fillScreen)]
    pub(super) fn fill_screen(wanted: bool);
    #[wasm_bindgen(js_name = setSurround)]
    pub(super) fn set_surround(colour: &str);

    pub(super) fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = chooseFile)]
    pub(super) fn choose_file() -> Promise;
    #[wasm_bindgen(js_name = readFile)]
    pub(super) fn read_file(file: &JsValue, most: usize) -> Promise;

    /// `widgets` is an array of the `Widget` objects that `mirror.js` describes.
    pub(super) fn mirror(widgets: &JsValue);
}
