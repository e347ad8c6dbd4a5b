//! Each system's `Speaker`. Its `play` returns at once and reports nothing, whatever goes wrong.
//! It opens a device for a sound, and lets go of it afterwards.

#[cfg(target_arch = "wasm32")]
mod browser;
#[cfg(any(windows, target_os = "macos"))]
mod device;
#[cfg(all(unix, not(target_os = "macos")))]
mod pulse;

#[cfg(target_arch = "wasm32")]
pub(crate) use browser::Speaker;
#[cfg(any(windows, target_os = "macos"))]
pub(crate) use device::Speaker;
#[cfg(all(unix, not(target_os = "macos")))]
pub(crate) use pulse::Speaker;
