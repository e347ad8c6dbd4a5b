//! What the app asks of the desktop or the browser that it runs in. Both offer the same items.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
pub(super) mod page;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub(super) use desktop::*;
#[cfg(target_arch = "wasm32")]
pub(super) use web::*;

/// What a file dialog is for, and what to do where there is none.
#[cfg_attr(target_arch = "wasm32", expect(dead_code, reason = "a download needs no dialog"))]
pub(super) struct Purpose {
    pub(super) title: &'static str,
    pub(super) instead: &'static str,
}
